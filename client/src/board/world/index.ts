export { figure, type Figure } from '../art/figure';
export { Effects } from './effects';
export { flagFrames, goalFlag } from './flag';
export type { Mark, Marks } from './marks';
export type { Piece, PieceProps } from './piece';
export type { PieceSet } from './piece-set';
export { World } from './world';
