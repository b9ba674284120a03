import {
  at,
  judgeIntent,
  seededDice,
  unwrap,
  type BotLevel,
  type Ruling,
  type Seat,
  type Strength,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import type { Logger } from 'pino';
import { newSeed } from '../secrets';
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

/** A bot that fails is replaced for this move by a random legal one, so that no match waits on it. */
export function playBot(ledger: Ledger, { seat, level }: BotSeat, log: Logger): Ruling {
  const play = (strength: Strength): Ruling => {
    const intent = games[ledger.record.game].bots[strength].chooseIntent(
      ledger.state,
      seat,
      seededDice(newSeed()),
    );
    return unwrap(judgeIntent(ledger.rules, ledger.state, seat, intent, ledger.nextDice()));
  };
  try {
    return play(level);
  } catch (error) {
    log.error({ err: error, code: ledger.record.code, level }, 'A bot failed');
    return play('random');
  }
}
