import type { EventView } from '@tabletop-tanks/shared/club';
import type { ClubProps } from '../props';

/** Enough to draw an event. A club's screen has no member, and opens nothing. */
export interface DrawnEvent extends Pick<ClubProps, 'nameOf'>, Partial<Pick<ClubProps, 'member'>> {
  readonly event: EventView;
  /** Opens a pairing's details, by its index. */
  readonly onOpen?: (pairing: number) => void;
}

export type EventProps = ClubProps & DrawnEvent;

export function isOwnPlace({ event, member }: DrawnEvent, entrant: number | string): boolean {
  return member !== undefined && typeof entrant === 'number' && event.entrants[entrant]?.player === member.id;
}
