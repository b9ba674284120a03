import {
  at,
  describeDeparture,
  leadersOf,
  leftSchema,
  teamsAmong,
  type Outcome,
} from '@tabletop-tanks/shared';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { listOf, say } from '../../text/translate';
import { namesAt, seatsAt } from './holders';
import type { ShownMatch } from './shown-match';

/** How it went for the one side at this device. Null for spectators, and where enemies share the device. */
export function ownResult(
  { ownSeats, timeline }: ShownMatch,
  outcome: Outcome,
): 'won' | 'lost' | 'drawn' | null {
  if (teamsAmong(timeline.playback.state.peek(), ownSeats).length !== 1) return null;
  if (!leadersOf(outcome).includes(at(ownSeats, 0))) return 'lost';
  return outcome.result === 'win' ? 'won' : 'drawn';
}

export function resultInWords(shown: ShownMatch, outcome: Outcome): string {
  if (outcome.result === 'draw') return t('draw');
  const own = ownResult(shown, outcome);
  const winners = leadersOf(outcome).map((seat) => at(seatNames(seatsAt(shown, Infinity)), seat));
  return t(own === 'won' ? 'you-win' : own === 'lost' ? 'you-lose' : 'wins', {
    name: listOf(winners),
    count: winners.length,
  });
}

/** What decided it, with its names and figures once the last move is known. */
export function reasonInWords(shown: ShownMatch, { reason, result }: Outcome): string {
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
