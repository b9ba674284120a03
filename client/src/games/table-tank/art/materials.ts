import type { Finish } from '../../../board/art/model';

export const CREAM = '#fff6e0';
export const GOLD = '#ffc531';
/** What shows between the tiles. */
export const GROUT = '#6a5138';
export const INK = '#2a2230';

/** Plastic from a 3D printer, which shows its layers. */
export const PRINT: Finish = { layers: 2.6, gloss: 0.55 };
