import { advance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Flag } from '@tabletop-tanks/shared/solo/lesson';
import { range } from 'es-toolkit';
import { Graphics } from 'pixi.js';

/** Draws the flag that marks the goal of a lesson or mission. `size` is the height of the pole. */
export function drawFlag({ x, y, radius }: Flag, size: number): Graphics {
  const rim = range(48).map((step) => advance({ x, y }, step * 7.5, radius));
  const corner = (right: number, up: number): Point => ({ x: x + right * size, y: y - up * size });
  const line = { color: '#29291f', width: size / 14, cap: 'round', join: 'round' } as const;
  return new Graphics()
    .poly(rim)
    .fill({ color: '#ffd21f', alpha: 0.45 })
    .stroke({ color: '#b07d0c', width: size / 16 })
    .poly([corner(-0.2, 0.5), corner(0.45, 0.25), corner(-0.2, 0)])
    .fill('#0c9c4a')
    .stroke(line)
    .poly([corner(-0.2, 0.5), corner(-0.2, -0.5)], false)
    .stroke(line);
}
