import { partySeats } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { ShownMatch } from '../shown-match';

/** The seats whose orders are in. Null unless the board shows the open round of a live party. */
export function orderedSeats({ seats, timeline: { playback, cursor }, view }: ShownMatch): Seat[] | null {
  const state = playback.state.value;
  const isLive = seats[0]?.ordered !== undefined && cursor.value === null && !playback.isPlaying.value;
  if (!state.party || !isLive || view.module.rules.outcome(state)) return null;
  return partySeats(state).filter((seat) => seats[seat]?.ordered);
}
