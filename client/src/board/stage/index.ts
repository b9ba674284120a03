export type { Disc } from './free-space';
export type { Drag, Tool } from './pointer';
export { project, rotate } from './projection';
export { Backdrop } from './backdrop';
export type { Drawing } from './textures';
export { Stage } from './stage';
export { badgeTag, Tags, type Tag } from './tags';
export { easeInOut, easeOut, lerp } from './tween';
