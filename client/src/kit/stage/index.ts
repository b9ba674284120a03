export type { Disc } from './clear-place';
export { Effects, FLAME } from './effects';
export { drawFlag } from './flag';
export type { Drag, Tool } from './pointer';
export { Backdrop, SpriteKit } from './sprites';
export { Stage } from './stage';
export { badgeTag, Tags, type Tag } from './tags';
export { createTween, easeInOut, easeOut, lerp, lerpAngle } from './tween';
export { WHOLLY } from './wholly';
