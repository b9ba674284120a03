// Who held the seats at each moment of a match.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { tenureAt, type Tenure } from '@tabletop-tanks/shared/engine/tenure';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import { uniqBy } from 'es-toolkit';
import { pastNames } from '../../text/names';
import type { ShownMatch } from './shown-match';

type Seating = Pick<ShownMatch, 'seats' | 'tenures'>;

/** The seats as they were held when entry `seq` was made. */
export function seatsAt({ seats, tenures = [] }: Seating, seq: number): ShownMatch['seats'] {
  return seats.map((now, seat) => {
    const tenure = tenureAt(tenures, seat, seq);
    return !tenure || (tenure.to === null && tenure.name === now.name) ? now : tenure;
  });
}

export function namesAt(seating: Seating, seq = Infinity): string[] {
  return pastNames(seatsAt(seating, seq));
}

/** The seats' holders for the state on screen: whoever made the next move from it. */
export function seatsOnScreen(shown: ShownMatch): ShownMatch['seats'] {
  return seatsAt(shown, (shown.timeline.cursor.value ?? Infinity) + 1);
}

export interface Holder {
  readonly seat: Seat;
  readonly name: string;
}

export interface Holders {
  /** Sorted by seat, then by time. A player who came back to a seat is listed once. */
  readonly all: readonly Holder[];
  /** The index in `all` of the player credited with a seat's entry. An empty seat counts as its last holder. */
  readonly indexOf: (seat: Seat, seq: number) => number;
}

export function holdersOf(seating: Seating): Holders {
  const hasPlayed = (tenure: Tenure): boolean =>
    !isOpenSeat(tenure) && tenure.from <= (tenure.to ?? Infinity);
  const stints = seating.seats.flatMap((_, seat) => {
    const starts = (seating.tenures ?? []).filter((tenure) => tenure.seat === seat && hasPlayed(tenure));
    return (starts.length > 0 ? starts : [{ from: 0 }]).map(({ from }, index) => ({
      seat,
      from: index === 0 ? 0 : from,
      name: at(namesAt(seating, from), seat),
    }));
  });
  const all = uniqBy(stints, ({ seat, name }) => `${seat} ${name}`);
  return {
    all,
    indexOf(seat, seq) {
      const stint = stints.findLast((other) => other.seat === seat && other.from <= seq);
      return all.findIndex((holder) => holder.seat === seat && holder.name === stint?.name);
    },
  };
}
