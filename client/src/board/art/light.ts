// The view and the lamp that all models share. The ground is seen from straight above, and height goes up the screen.
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { rotate } from '../stage/projection';
import { dot, plus, type Finish, type Vector } from './model';

/** How far up the screen one unit of height goes. */
export const RISE = 0.66;

export function unit(vector: Vector): Vector {
  return plus({ x: 0, y: 0, z: 0 }, vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}

const EYE = { x: 0, y: RISE, z: 1 };
/** Shadows fall to the lower right. */
const SUN = { x: -0.5, y: -0.34, z: 1 };
/** Faces are lit from further forward than the sun, or all that face the viewer would be equally dark. */
const LAMP = unit({ x: -0.58, y: 0.2, z: 0.85 });
const GLINT = unit(plus(LAMP, unit(EYE)));

/** The directions towards the viewer and the lights, in a model's own axes. `eye` and `sun` have a z of 1. */
export interface View {
  readonly eye: Vector;
  readonly sun: Vector;
  readonly lamp: Vector;
  readonly glint: Vector;
}

/** The view of a model that is turned clockwise on the screen by this angle. */
export function viewAt(radians: number): View {
  const back = (vector: Vector): Vector => ({ ...rotate(vector, -radians), z: vector.z });
  return { eye: back(EYE), sun: back(SUN), lamp: back(LAMP), glint: back(GLINT) };
}

/** Where a point lands on the ground, seen from `direction`. */
export function flatten({ x, y, z }: Vector, direction: Vector): Point {
  return { x: x - z * direction.x, y: y - z * direction.y };
}

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const hexOf = (channels: readonly number[]): string =>
  `#${channels
    .map((value) =>
      Math.round(clamp(value, 0, 255))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

/** Blends two `#rrggbb` colours: `share` 0 gives the first. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return hexOf(channelsOf(from).map((value, index) => value + ((target[index] ?? 0) - value) * share));
}

/** A colour in more light (above 0, towards warm white) or less (down to -1, towards a cool black). */
export function tone(colour: string, light: number): string {
  return light > 0 ? mix(colour, '#fffbea', light) : mix(colour, '#0d0a1c', -light);
}

/** How much light a surface gets, for `tone`. A level surface gets about 0. */
export function lightOn(normal: Vector, { lamp, glint }: View, { gloss = 0.5, isLamp }: Finish): number {
  if (isLamp) return 0.1;
  const shine = gloss * 0.75 * Math.max(0, dot(normal, glint)) ** 30;
  return Math.max(-0.62, 0.58 * (dot(normal, lamp) - LAMP.z)) + shine;
}
