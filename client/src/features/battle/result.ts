import {
  at,
  describeDeparture,
  leadersOf,
  leftSchema,
  teamsAmong,
  type Outcome,
  type Seat,
} from '@tabletop-tanks/shared';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { listOf, say } from '../../text/translate';
import { namesAt, seatsAt } from './holders';
import type { ShownMatch } from './shown-match';

const isVoid = ({ seats }: ShownMatch): boolean => seats.some(({ ruled }) => ruled === 'void');

const seatsRuled = ({ seats }: ShownMatch, result: 'won' | 'lost' | 'drawn'): Seat[] =>
  seats.flatMap(({ ruled }, seat) => (ruled === result ? [seat] : []));

const namesOf = (shown: ShownMatch, seats: readonly Seat[]): string =>
  listOf(seats.map((seat) => at(seatNames(seatsAt(shown, Infinity)), seat)));

/** The board's outcome, unless a club has ruled otherwise. Nobody leads a match that is struck out. */
export function asRuled(shown: ShownMatch, onBoard: Outcome): Outcome {
  if (!shown.ruling) return onBoard;
  const winners = seatsRuled(shown, 'won');
  const { reason } = onBoard;
  return winners.length > 0
    ? { result: 'win', winner: at(winners, 0), winners, reason }
    : { result: 'draw', seats: seatsRuled(shown, 'drawn'), reason };
}

/** How it went for the one side at this device. Null for spectators, and where enemies share the device. */
export function ownResult(shown: ShownMatch, onBoard: Outcome): 'won' | 'lost' | 'drawn' | null {
  const { ownSeats, timeline } = shown;
  const outcome = asRuled(shown, onBoard);
  if (isVoid(shown) || teamsAmong(timeline.playback.state.peek(), ownSeats).length !== 1) return null;
  if (!leadersOf(outcome).includes(at(ownSeats, 0))) return 'lost';
  return outcome.result === 'win' ? 'won' : 'drawn';
}

export function resultInWords(shown: ShownMatch, onBoard: Outcome): string {
  const outcome = asRuled(shown, onBoard);
  if (isVoid(shown)) return t('no-result');
  if (outcome.result === 'draw') return t('draw');
  const own = ownResult(shown, outcome);
  const winners = leadersOf(outcome);
  return t(own === 'won' ? 'you-win' : own === 'lost' ? 'you-lose' : 'wins', {
    name: namesOf(shown, winners),
    count: winners.length,
  });
}

/** What decided it, with its names and figures once the last move is known. */
function reasonOnBoard(shown: ShownMatch, { reason, result }: Outcome): string {
  const { view, timeline } = shown;
  const { module, story } = view;
  const last = timeline.history.steps.value.at(-1);
  const general = say({ code: `end-${reason}`, params: {} }, module);
  if (!last || !module.rules.outcome(last.after)) return general;
  const { events, seq } = last.entry;
  const names = namesAt(shown, seq);
  const { data: left } = leftSchema.safeParse(events[0]);
  if (left && reason !== 'round-limit') return say(describeDeparture(left, names));
  const why = story.why(last.after, events, names) ?? general;
  return result === 'draw' && reason === 'round-limit' ? `${why} ${t('level-on-all')}` : why;
}

/** Why the match has its result, and whose record leaves it out. */
export function reasonInWords(shown: ShownMatch, onBoard: Outcome): string {
  if (isVoid(shown)) return t('ruled-void');
  const losers = seatsRuled(shown, 'lost');
  if (shown.ruling)
    return losers.length > 0 ? t(`ruled-${shown.ruling}`, { name: namesOf(shown, losers) }) : t('ruled-draw');
  const helped = shown.seats.flatMap(({ uncounted }, seat) => (uncounted ? [seat] : []));
  const reason = reasonOnBoard(shown, onBoard);
  return helped.length > 0 ? `${reason} ${t('uncounted', { name: namesOf(shown, helped) })}` : reason;
}
