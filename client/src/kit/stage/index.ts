export { Effects, FLAME } from './effects';
export { drawFlag } from './flag';
export type { Drag, Tool } from './pointer';
export { Backdrop, SpriteKit } from './sprites';
export { Stage } from './stage';
export { createTween, easeInOut, easeOut, lerp, lerpAngle } from './tween';
export { WHOLLY } from './wholly';
