import { at, describeDeparture, leftSchema, type Outcome } from '@tabletop-tanks/shared';
import { t } from '../../text';
import { pastNames, seatNames } from '../../text/names';
import { say } from '../../text/translate';
import type { ShownMatch } from './shown-match';

/** How it went for the one player at this device. Null for spectators, and where players share the device. */
export function ownResult({ ownSeats }: ShownMatch, outcome: Outcome): 'won' | 'lost' | 'drawn' | null {
  if (ownSeats.length !== 1) return null;
  if (outcome.result === 'draw') return outcome.seats.includes(at(ownSeats, 0)) ? 'drawn' : 'lost';
  return ownSeats.includes(outcome.winner) ? 'won' : 'lost';
}

export function resultInWords(shown: ShownMatch, outcome: Outcome): string {
  if (outcome.result === 'draw') return t('draw');
  const own = ownResult(shown, outcome);
  const name = at(seatNames(shown.seats), outcome.winner);
  return t(own === 'won' ? 'you-win' : own === 'lost' ? 'you-lose' : 'wins', { name });
}

/** What decided it, with its names and figures once the last move is known. */
export function reasonInWords({ view, timeline, seats }: ShownMatch, { reason, result }: Outcome): string {
  const { module, story } = view;
  const last = timeline.history.steps.value.at(-1);
  const general = say({ code: `end-${reason}`, params: {} }, module);
  if (!last || !module.rules.outcome(last.after)) return general;
  const { events } = last.entry;
  const { data: left } = leftSchema.safeParse(events[0]);
  if (left && reason !== 'round-limit') return say(describeDeparture(left, pastNames(seats)));
  const why = story.why(last.after, events, pastNames(seats)) ?? general;
  return result === 'draw' && reason === 'round-limit' ? `${why} ${t('level-on-all')}` : why;
}
