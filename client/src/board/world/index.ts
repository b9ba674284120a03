export { Effects } from './effects';
export { flagFrames, goalFlag } from './flag';
export type { Mark, Marks } from './marks';
export { figure, type Figure, type Piece, type PieceProps } from './piece';
export type { PieceSet } from './piece-set';
export { World } from './world';
