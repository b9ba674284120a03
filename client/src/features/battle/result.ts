import { at } from '@tabletop-tanks/shared/basics/lists';
import { describeLeft, leadersOf, leftSchema, type Outcome } from '@tabletop-tanks/shared/engine/ending';
import type { AnyState } from '@tabletop-tanks/shared/engine/game';
import { partySeats, placeOf, teamTotal } from '@tabletop-tanks/shared/engine/party';
import { teamsAmong, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { t } from '../../text';
import { pastNames, seatNames } from '../../text/names';
import { listOf, say } from '../../text/translate';
import { namesAt, seatsAt, type ShownMatch } from './shown-match';

const isVoid = ({ seats }: ShownMatch): boolean => seats.some(({ ruled }) => ruled === 'void');

const seatsRuled = ({ seats }: ShownMatch, result: 'won' | 'lost' | 'drawn'): Seat[] =>
  seats.flatMap(({ ruled }, seat) => (ruled === result ? [seat] : []));

const namesOf = (shown: ShownMatch, seats: readonly Seat[]): string =>
  listOf(seats.map((seat) => at(seatNames(seatsAt(shown, Infinity)), seat)));

/** The game's outcome, or an organiser's ruling if there is one. A voided match has no winners. */
export function asRuled(shown: ShownMatch, onBoard: Outcome): Outcome {
  if (!shown.ruling) return onBoard;
  const winners = seatsRuled(shown, 'won');
  const { reason } = onBoard;
  return winners.length > 0
    ? { result: 'win', winner: at(winners, 0), winners, reason }
    : { result: 'draw', seats: seatsRuled(shown, 'drawn'), reason };
}

/** The result for this device's side. Null for spectators, and when opponents share the device. */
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
  const [state, who] = [
    shown.timeline.playback.state.peek(),
    { name: namesOf(shown, winners), count: winners.length },
  ];
  if (own === 'lost' && state.party && !shown.ruling)
    return t('you-placed', { ...who, place: placeOf(state, at(shown.ownSeats, 0)) });
  return t(own === 'won' ? 'you-win' : own === 'lost' ? 'you-lose' : 'wins', who);
}

/** Null if the best two sides of a party are level on points. */
function marginInWords(end: AnyState): string | null {
  const totals = teamsAmong(end, partySeats(end)).map(([seat = 0]) => teamTotal(end, seat));
  const [points = 0, second = 0] = totals.sort((a, b) => b - a);
  return points > second ? t('won-by', { points, margin: points - second }) : null;
}

/** Explains the ending: in general terms until the last move has loaded, then with names and figures. */
function reasonOnBoard(shown: ShownMatch, { reason, result }: Outcome): string {
  const { view, timeline } = shown;
  const { module, story } = view;
  const last = timeline.history.steps.value.at(-1);
  const general = say({ code: `end-${reason}`, params: {} }, module);
  if (!last || !module.rules.outcome(last.after)) return general;
  const { events, seq } = last.entry;
  const names = namesAt(shown, seq);
  const { data: left } = leftSchema.safeParse(events[0]);
  if (left && reason !== 'round-limit') return say(describeLeft(left, names));
  if (reason === 'points') return marginInWords(last.after) ?? general;
  const why = story.why(last.after, events, names) ?? general;
  return result === 'draw' && reason === 'round-limit' ? `${why} ${t('level-on-all')}` : why;
}

/** Explains the result, and names the players whose statistics will not count it. */
export function reasonInWords(shown: ShownMatch, onBoard: Outcome): string {
  if (isVoid(shown)) return t('ruled-void');
  const losers = seatsRuled(shown, 'lost');
  if (shown.ruling)
    return losers.length > 0 ? t(`ruled-${shown.ruling}`, { name: namesOf(shown, losers) }) : t('ruled-draw');
  const helped = pastNames(seatsAt(shown, Infinity)).filter((_, seat) => at(shown.seats, seat).uncounted);
  const reason = reasonOnBoard(shown, onBoard);
  return helped.length > 0 ? `${reason} ${t('uncounted', { name: listOf(helped) })}` : reason;
}
