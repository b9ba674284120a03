import { at } from '../../basics/lists';
import { unwrap, type Result } from '../../basics/result';
import type { BotLevel } from '../../engine/bot';
import { seededDice } from '../../engine/dice';
import type { AnyState } from '../../engine/game';
import { withoutTrail } from '../../engine/log';
import type { Seat } from '../../engine/seats';
import type { Refusal } from '../../text/phrase';
import type { MatchRepository } from '../life/repository';
import type { MatchPorts } from '../ports';
import type { MatchRecord } from '../record';
import { newSeed } from '../secrets';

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

/** A bot waits so that people can watch the previous move, and longer if that move had many events. */
export function botDelay(paceMs: number, eventsToWatch: number): number {
  return paceMs * (2 + Math.min(eventsToWatch, MOST_EVENTS_WAITED_FOR));
}

/** If a bot fails or `judge` refuses its intent, a simpler one makes this move, so that the match is not stuck. Never rejects. */
export async function think<Accepted>(
  repository: MatchRepository,
  { seat, level }: BotSeat,
  { bots, entropy, log }: MatchPorts,
  judge: (state: AnyState, intent: unknown) => Result<Accepted, Refusal>,
): Promise<Accepted | null> {
  const {
    module: { rules, bots: own },
    record: { code, game },
  } = repository;
  // Read this now, because the match may move on while the bot thinks.
  const state = withoutTrail(rules, repository.startedState);
  const fallbacks = level === 'hard' ? (['normal', 'random'] as const) : (['random'] as const);
  for (const strength of [level, ...fallbacks]) {
    try {
      const seed = newSeed(entropy);
      const intent =
        strength === 'random'
          ? own.random.chooseIntent(state, seat, seededDice(seed))
          : await bots.choose({ game, state, seat, strength, seed });
      return unwrap(judge(state, intent));
    } catch (error) {
      log.error({ err: error, code, bot: strength }, 'A bot failed');
    }
  }
  return null;
}
