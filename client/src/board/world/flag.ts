import type { Flag } from '@tabletop-tanks/shared/solo/lesson';
import { range } from 'es-toolkit';
import { centredBox, disc, type Pen } from '../../ui/canvas';
import { figure, type Figure } from '../art/figure';
import { ball, cylinder, moved, type Model, type Solid } from '../art/model';
import type { PieceProps } from './piece';

const WAVE_FRAMES = 8;
const STRIPS = 5;

/** A flag on a pole 1 unit tall. Its cloth is upright strips that follow a wave. */
function flagModel(colour: string, phase: number): Model {
  const edge = (strip: number, top: number, side: number) => ({
    x: 0.02 + (0.56 * strip) / STRIPS,
    y: 0.02 * strip * Math.sin(strip * 1.3 - phase) + side * 0.008,
    z: 0.74 + top * 0.23 * (1 - (0.75 * strip) / STRIPS),
  });
  const cloth = range(STRIPS).map((strip): Solid => {
    const end = (top: number) => [
      edge(strip, top, -1),
      edge(strip + 1, top, -1),
      edge(strip + 1, top, 1),
      edge(strip, top, 1),
    ];
    return {
      ...cylinder({ radius: 1, height: 1, sides: 4 }, colour, { isLamp: strip % 2 === 0 }),
      base: end(-1),
      cap: end(1),
    };
  });
  return [
    cylinder({ radius: 0.15, height: 0.07, taper: 0.75 }, '#4a4f55'),
    cylinder({ z: 0.07, radius: 0.025, height: 0.93 }, '#f3ead2'),
    ball({ z: 1.04, radius: 0.05 }, '#ffc928', { gloss: 1 }),
    ...cloth,
  ];
}

/** The frames of a waving flag, 1 unit tall. */
export function flagFrames(colour: string): Figure[] {
  return range(WAVE_FRAMES).map((frame) =>
    figure(`flag ${colour} ${frame}`, () => flagModel(colour, (frame * 2 * Math.PI) / WAVE_FRAMES)),
  );
}

/** The pole stands in front of the goal's middle, so that the cloth hangs over the goal and not over what is behind it. */
const GOAL = flagFrames('#ff4fa0').map(({ key, model }) =>
  figure(`${key} goal`, () => moved(model(), { x: -0.2, y: 0.4 })),
);

/** The flag that marks the goal of a lesson or mission, in its circle. `height` is the pole's. */
export function goalFlag({ x, y, radius }: Flag, height: number, isTurned: boolean): PieceProps {
  const size = radius / height;
  const paint = (pen: Pen): void => {
    disc(pen, '#ffd21f59', 0, 0, size);
    pen.setLineDash([size / 5, size / 6]);
    pen.strokeStyle = '#ffc400';
    pen.lineWidth = 0.05;
    pen.stroke();
  };
  const base = { key: `goal ${size}`, art: () => ({ box: centredBox(2 * size + 0.1), paint }) };
  return { x, y, base, body: GOAL, scale: height, heading: isTurned ? 90 : 0 };
}
