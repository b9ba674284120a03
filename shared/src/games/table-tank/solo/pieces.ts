import type { Piece } from '../../../solo/mission';
import type { State } from '../rules/state';

/** Each seat has one piece, so a piece's index is its seat. */
export function piecesOf({ players }: State): Piece[] {
  return players.map(({ cell, out, revivals }, seat) => ({ seat, at: cell, lives: out ? 0 : revivals + 1 }));
}
