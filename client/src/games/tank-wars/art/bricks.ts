// Toy bricks. Lengths are in studs.
import { range } from 'es-toolkit';
import { block, moved, studded, type Solid, type Vector } from '../../../board/art/model';
import { figure, type Figure } from '../../../board/art/figure';

export const PLASTIC = {
  black: '#2b2d33',
  slate: '#565d68',
  steel: '#c3ccd6',
  white: '#f6f1e2',
  gold: '#ffc928',
  orange: '#ff8419',
  copper: '#d9803e',
};
export const SHIELD_COLOUR = '#5fe0f0';
export const EMP_COLOUR = '#f7e94a';

/** The distance between the studs of scenery, in inches. */
export const STUD_PITCH = 0.4;
const SEAM = 0.03;

interface BrickSize extends Partial<Vector> {
  readonly length: number;
  readonly width: number;
  readonly height: number;
  /** The distance between studs. */
  readonly pitch?: number;
}

/** Evenly spaced offsets from the middle of a length, about `pitch` apart. */
export function spaced(length: number, pitch: number): number[] {
  const count = Math.max(1, Math.round(length / pitch));
  return range(count).map((index) => ((index + 0.5) / count - 0.5) * length);
}

export function brick({ pitch = 1, ...size }: BrickSize, colour: string): Solid {
  const { x = 0, y = 0, length, width } = size;
  const studs = spaced(length, pitch).flatMap((along) =>
    spaced(width, pitch).map((across) => ({ x: x + along, y: y + across })),
  );
  const solid = block({ ...size, length: length - SEAM * pitch, width: width - SEAM * pitch }, colour, {
    gloss: 0.7,
  });
  return studded(solid, studs, 0.29 * Math.min(pitch, length, width));
}

/** A brick centred on the origin, to fly through the air. */
export function flyingBrick(colour: string, width: number): Figure {
  return figure(`flying brick ${colour} ${width}`, () =>
    moved([brick({ length: 2, width, height: 0.9 }, colour)], { z: -0.45 }),
  );
}
