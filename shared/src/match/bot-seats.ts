import {
  at,
  fail,
  judgeIntent,
  ok,
  seededDice,
  unwrap,
  type BotLevel,
  type Result,
  type Ruling,
  type Seat,
  type Strength,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import type { Logger } from 'pino';
import type { BotPool } from '../../../server/src/bots/pool';
import { newSeed } from './secrets';
import type { Ledger } from './ledger';
import type { MatchRecord } from './record';

const MOST_EVENTS_WAITED_FOR = 6;

export interface BotSeat {
  readonly seat: Seat;
  readonly level: BotLevel;
}

export function botToAct({ toAct, seats }: MatchRecord): BotSeat | null {
  for (const seat of toAct) {
    const { kind } = at(seats, seat);
    if (kind !== 'human') return { seat, level: kind };
  }
  return null;
}

/** A bot leaves time to watch the move before its own, and more of it the more happened. */
export function botDelay(paceMs: number, eventsToWatch: number): number {
  return paceMs * (2 + Math.min(eventsToWatch, MOST_EVENTS_WAITED_FOR));
}

/** What a `hard` bot wants to play at one point of a match, or why it could not say. */
export interface Thought {
  readonly seq: number;
  readonly intent: Result<unknown, unknown>;
}

export async function think(
  { record: { game, seq }, state }: Ledger,
  seat: Seat,
  pool: BotPool,
): Promise<Thought> {
  return { seq, intent: await pool.choose({ game, state, seat, seed: newSeed() }).then(ok, fail) };
}

/** A bot that fails is replaced for this move by a simpler one, so that no match waits on it. */
export function playBot(ledger: Ledger, { seat, level }: BotSeat, log: Logger, thought?: Thought): Ruling {
  const { record, rules, state } = ledger;
  const choose = (strength: Strength): unknown => {
    if (strength !== 'hard')
      return games[record.game].bots[strength].chooseIntent(state, seat, seededDice(newSeed()));
    const intent = thought?.intent ?? fail(new Error('The bot has not thought'));
    if (intent.ok) return intent.value;
    throw intent.error;
  };
  const play = (strength: Strength): Ruling =>
    unwrap(judgeIntent(rules, state, seat, choose(strength), ledger.nextDice()));
  for (const strength of level === 'hard' ? (['hard', 'normal'] as const) : [level]) {
    try {
      return play(strength);
    } catch (error) {
      log.error({ err: error, code: record.code, bot: strength }, 'A bot failed');
    }
  }
  return play('random');
}
