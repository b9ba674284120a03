// The die, which is an oil barrel with a number on each side of its middle.
import type { HasParty } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { toDegrees } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { figure, type Figure } from '../../../board/art/figure';
import { RISE, tone } from '../../../board/art/light';
import { moved, rolled, tube, turned, type Model, type Print } from '../../../board/art/model';
import { seatStyleOf } from '../../../board/art/seat-style';
import { fillBox, label } from '../../../ui/canvas';
import { CREAM, INK, PRINT } from './materials';

const RADIUS = 22;
const FACES = 4;
/** The pictures in one full turn. */
export const BARREL_FRAMES = 12;

/** What a barrel shows: a roll of a die of this size, in the colour of whoever rolled it. A party's is nobody's. */
interface Roll extends HasParty {
  readonly roll: number;
  readonly die: number;
  readonly active: Seat;
}

function barrelModel({ roll, die }: Roll, owner: Seat | null, frame: number): Model {
  const { colour, dark } = seatStyleOf(owner);
  const number = (face: number): Print => {
    const [sin, cos] = [Math.sin((face * 2 * Math.PI) / FACES), Math.cos((face * 2 * Math.PI) / FACES)];
    return {
      origin: { x: 0, y: sin * RADIUS * 0.78, z: cos * RADIUS * 0.78 },
      across: { x: 1, y: 0, z: 0 },
      down: { x: 0, y: cos * 0.84, z: -sin * 0.84 },
      paint(pen) {
        fillBox(pen, CREAM, -13.5, -16.5, 27, 33, 7);
        label(pen, String(((roll - 1 + face) % die) + 1), 0, 2, 32, INK);
      },
    };
  };
  const hoop = (x: number, length: number, paint: string) =>
    tube({ x, length, radius: RADIUS + 1.4, sides: 20 }, paint, { gloss: 1 });
  const drum = (x: number, length: number) =>
    tube({ x, length, radius: RADIUS, sides: 20 }, tone(colour, 0.06), { ...PRINT, gloss: 0.9 });
  const parts = [
    hoop(-33, 3.5, '#c9d2dc'),
    drum(-29.5, 9.5),
    hoop(-20, 3, dark),
    { ...drum(-17, 34), prints: range(FACES).map(number) },
    hoop(17, 3, dark),
    drum(20, 9.5),
    hoop(29.5, 3.5, '#c9d2dc'),
  ];
  // At rest, the first number faces the viewer squarely.
  const turn = (frame * 360) / BARREL_FRAMES - toDegrees(Math.atan(RISE)) + 0.5;
  return turned(moved(rolled(parts, turn), { z: RADIUS + 1.4 }), -7);
}

/** The barrel, `frame` steps before it has rolled down the screen to a stop. */
export function barrelFigure(roll: Roll, frame = 0): Figure {
  const owner = roll.party ? null : roll.active;
  return figure(`barrel ${roll.roll} ${roll.die} ${owner} ${frame}`, () => barrelModel(roll, owner, frame));
}
