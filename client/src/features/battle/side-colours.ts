import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { seatStyleOf } from '../../board/art/seat-style';

/** A seat's colours as CSS variables, for an element's `style`. */
export function sideColours(seat: Seat | null): Record<string, string> {
  const { colour, dark, light } = seatStyleOf(seat);
  return { '--side': colour, '--side-dark': dark, '--side-light': light };
}
