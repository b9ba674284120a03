import { at } from '../basics/lists';
import { fail, ok, unwrap, type Result } from '../basics/result';
import type { BotLevel, Strength } from '../engine/bot';
import { seededDice } from '../engine/dice';
import { judgeIntent, type Ruling } from '../engine/referee';
import type { Seat } from '../engine/seats';
import type { Ledger } from './ledger';
import type { MatchPorts } from './ports';
import type { MatchRecord } from './record';
import { newSeed } from './secrets';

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
  { record: { game, seq }, position: state }: Ledger,
  seat: Seat,
  { bots, entropy }: MatchPorts,
): Promise<Thought> {
  return { seq, intent: await bots.choose({ game, state, seat, seed: newSeed(entropy) }).then(ok, fail) };
}

/** A bot that fails is replaced for this move by a simpler one, so that no match waits on it. */
export function playBot(
  ledger: Ledger,
  { seat, level }: BotSeat,
  { log, entropy }: MatchPorts,
  thought?: Thought,
): Ruling {
  const { record, module, position } = ledger;
  const choose = (strength: Strength): unknown => {
    if (strength !== 'hard')
      return module.bots[strength].chooseIntent(position, seat, seededDice(newSeed(entropy)));
    const intent = thought?.intent ?? fail(new Error('The bot has not thought'));
    if (intent.ok) return intent.value;
    throw intent.error;
  };
  const play = (strength: Strength): Ruling =>
    unwrap(judgeIntent(module.rules, position, seat, choose(strength), ledger.nextDice()));
  for (const strength of level === 'hard' ? (['hard', 'normal'] as const) : [level]) {
    try {
      return play(strength);
    } catch (error) {
      log.error({ err: error, code: record.code, bot: strength }, 'A bot failed');
    }
  }
  return play('random');
}
