// Dice, one unit across.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { range } from 'es-toolkit';
import {
  block,
  moved,
  pitched,
  rolled,
  turned,
  type Model,
  type Print,
  type Vector,
} from '../../../board/art/model';
import { figure, type Figure } from '../../../board/art/figure';
import { disc } from '../../../ui/canvas';
import { SHIELD_COLOUR } from './bricks';

/** For each face, the cells of a 3 × 3 grid that have a pip. */
export const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const COLOURS = { accuracy: '#fffaf0', damage: '#ff9d2e', armor: '#b9c6d2', shield: SHIELD_COLOUR };
export type DieKind = keyof typeof COLOURS;

const vector = (x: number, y: number, z: number): Vector => ({ x, y, z });

/** A die that stands on the ground with this face up. */
export function dieModel(kind: DieKind, face: number): Model {
  const others = range(1, 7).filter((other) => other !== face && other !== 7 - face);
  const print = (value: number, origin: Vector, across: Vector, down: Vector): Print => ({
    origin,
    across,
    down,
    paint(pen) {
      for (const pip of at(PIPS, value - 1))
        disc(
          pen,
          origin.z === 1 ? '#1c1612' : '#1c161280',
          ((pip % 3) - 1) * 0.26,
          (Math.floor(pip / 3) - 1) * 0.26,
          value === 1 ? 0.15 : 0.105,
        );
    },
  });
  // In the order of `others`, so that opposite faces add up to 7.
  const sides = [vector(0, 1, 0), vector(1, 0, 0), vector(-1, 0, 0), vector(0, -1, 0)].map(({ x, y }, side) =>
    print(at(others, side), vector(x / 2, y / 2, 0.5), vector(y, -x, 0), vector(0, 0, -1)),
  );
  const cube = block({ length: 1, width: 1, height: 1, round: 0.16 }, COLOURS[kind], { gloss: 0.6 });
  return [{ ...cube, prints: [print(face, vector(0, 0, 1), vector(1, 0, 0), vector(0, 1, 0)), ...sides] }];
}

export const restingDie = (kind: DieKind, face: number): Figure =>
  figure(`die ${kind} ${face}`, () => dieModel(kind, face));

export const tumblingDie = (kind: DieKind): Figure[] =>
  range(4).map((frame) =>
    figure(`die ${kind} tumbling ${frame}`, () => {
      const centred = moved(dieModel(kind, frame + 2), { z: -0.5 });
      return moved(turned(pitched(rolled(centred, 20 + frame * 17), 50 - frame * 28), frame * 40), {
        z: 0.75,
      });
    }),
  );
