import type { ShownEvent } from '@tabletop-tanks/shared/club/room-state';
import type { ClubProps } from '../props';

/** What it takes to draw a club event. A television has no `member` and no `onOpen`. */
export interface DrawnEvent extends Pick<ClubProps, 'nameOf'>, Partial<Pick<ClubProps, 'member'>> {
  readonly event: ShownEvent;
  /** Opens a pairing's details, by its index. */
  readonly onOpen?: (pairing: number) => void;
}

export type EventProps = ClubProps & DrawnEvent;

export function isOwnEntrant({ event, member }: DrawnEvent, entrant: number | string): boolean {
  return member !== undefined && typeof entrant === 'number' && event.entrants[entrant]?.player === member.id;
}
