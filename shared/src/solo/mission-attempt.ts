import { sumBy } from 'es-toolkit';
import { at } from '../basics/lists';
import { unwrap, type Result } from '../basics/result';
import { seededDice, type Dice } from '../engine/dice';
import { hasWon } from '../engine/ending';
import type { AnyIntent, AnyState } from '../engine/game';
import { chooserIn, type EntryNotice } from '../engine/log';
import { areEnemies } from '../engine/seats';
import { distance } from '../geometry/point';
import type { Refusal } from '../text/phrase';
import { Attempt } from './attempt';
import type { Flag } from './lesson';
import {
  flagOf,
  PLAYER,
  type BotStyles,
  type Campaign,
  type Feat,
  type Mission,
  type MissionGoal,
  type Piece,
} from './mission';

type Defeat = 'destroyed' | 'out-of-turns' | 'escort-lost' | 'flag-taken';
type Verdict = 'won' | Defeat;

/** The input that a mission's bot needs to choose its next move. */
export interface BotMoveRequest {
  readonly style: string;
  readonly state: AnyState;
  readonly seed: string;
  readonly flag: Flag | undefined;
}

export function chooseMissionMove(
  { byName }: BotStyles,
  { style, state, seed, flag }: BotMoveRequest,
): AnyIntent {
  const choose = byName[style];
  if (!choose) throw new Error(`There is no bot style called ${style}`);
  return choose(state, seededDice(seed), flag);
}

function isOn({ at: point }: Piece, flag: Flag): boolean {
  return point !== null && distance(point, flag) <= flag.radius;
}

/** One try at a mission. It is deterministic: the same seed and intents always give the same result. */
export class MissionAttempt extends Attempt<Verdict> {
  /** The turns in which the player has acted, as the game numbers them. */
  private readonly ownTurns = new Set<number>();

  constructor(
    private readonly campaign: Campaign,
    readonly mission: Mission,
    readonly seed: string,
  ) {
    super(campaign.rules, mission.position);
  }

  /** The number of the player's current turn, from 1, or of their last one while bots act. */
  get turn(): number {
    const { rules } = this;
    const isNew = rules.toAct(this.state).includes(PLAYER) && !this.ownTurns.has(rules.turn(this.state));
    return this.ownTurns.size + Number(isNew);
  }

  get verdict(): 'open' | Verdict {
    const { objective, turns } = this.mission;
    const outcome = this.rules.outcome(this.state);
    const settled = this.judgePieces();
    if (settled) return settled;
    if (outcome && outcome.reason !== 'round-limit') return hasWon(outcome, PLAYER) ? 'won' : 'destroyed';
    if (!outcome && this.turn <= turns) return 'open';
    return objective.type === 'survive' || objective.type === 'hold' ? 'won' : 'out-of-turns';
  }

  get goal(): MissionGoal {
    const { objective, turns } = this.mission;
    return { objective, turnsLeft: turns - this.turn + 1, pieces: this.campaign.pieces(this.state) };
  }

  get stars(): number {
    return this.verdict === 'won' ? 1 + this.mission.feats.filter((feat) => this.has(feat)).length : 0;
  }

  /** Null unless a bot is to act. */
  get question(): BotMoveRequest | null {
    if (this.verdict !== 'open' || this.seat === PLAYER) return null;
    return {
      style: at(this.mission.others, this.seat - 1),
      state: this.state,
      seed: `${this.seed}/whims/${this.entries.length}`,
      flag: flagOf(this.mission),
    };
  }

  has({ measure, count }: Feat): boolean {
    if (measure === 'turns') return this.ownTurns.size <= count;
    const fallen = this.livesIn(this.mission.position, measure) - this.livesIn(this.state, measure);
    return measure === 'kills' ? fallen >= count : fallen <= count;
  }

  protected diceFor(): Dice {
    return seededDice(`${this.seed}/${this.entries.length + 1}`);
  }

  override play(intent: unknown): Result<EntryNotice, Refusal> {
    const [turn, entry] = [this.rules.turn(this.state), super.play(intent)];
    if (entry.ok && chooserIn(entry.value, PLAYER)) this.ownTurns.add(turn);
    return entry;
  }

  private livesIn(state: AnyState, of: 'kills' | 'losses'): number {
    const counts = ({ seat }: Piece): boolean => areEnemies(state, PLAYER, seat) === (of === 'kills');
    return sumBy(this.campaign.pieces(state).filter(counts), ({ lives }) => lives);
  }

  private judgePieces(): Verdict | null {
    const { objective } = this.mission;
    const pieces = this.campaign.pieces(this.state);
    if (pieces.every(({ seat, lives }) => seat !== PLAYER || lives === 0)) return 'destroyed';
    switch (objective.type) {
      case 'destroy':
        return objective.piece !== undefined && at(pieces, objective.piece).lives === 0 ? 'won' : null;
      case 'survive':
        return null;
      case 'escort': {
        const charge = at(pieces, objective.piece);
        return charge.lives === 0 ? 'escort-lost' : isOn(charge, objective.flag) ? 'won' : null;
      }
      case 'hold': {
        const enemies = pieces.filter(({ seat }) => areEnemies(this.state, PLAYER, seat));
        return enemies.some((enemy) => isOn(enemy, objective.flag)) ? 'flag-taken' : null;
      }
    }
  }
}

/** Plays until there is a verdict, and returns the player's intents. */
export function playMission(
  attempt: MissionAttempt,
  botStyles: BotStyles,
  choose: (state: AnyState) => unknown,
): unknown[] {
  const intents: unknown[] = [];
  while (attempt.verdict === 'open') {
    const { question } = attempt;
    const intent = question ? chooseMissionMove(botStyles, question) : choose(attempt.state);
    unwrap(attempt.play(intent));
    if (!question) intents.push(intent);
  }
  return intents;
}
