import type { EventView } from '@tabletop-tanks/shared/club';
import type { ClubProps } from '../props';

export interface EventProps extends ClubProps {
  readonly event: EventView;
}

export interface PairingsProps extends EventProps {
  /** Opens a pairing's details, by its index. */
  readonly onOpen: (pairing: number) => void;
}

export function isOwnPlace({ event, member }: EventProps, entrant: number | string): boolean {
  return typeof entrant === 'number' && event.entrants[entrant]?.player === member.id;
}
