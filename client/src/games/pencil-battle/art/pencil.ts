// The three pencils as solid models, in millimetres, with the tip at the origin.
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Pencil } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { cylinder, moved, pitched, type Finish, type Model, type Solid } from '../../../board/art/model';
import { paintModel } from '../../../board/art/paint-model';
import { seatStyleOf } from '../../../board/art/seat-style';
import { fillBox, label, withTransform, type Art, type Pen } from '../../../ui/canvas';
import { leadOf, ORIGIN } from './graphite';

const WOOD = '#f0cf9c';
const GOLD = '#f2c650';
const MATT = { gloss: 0.1 };
const GLOSSY = { gloss: 0.45 };

interface Build {
  readonly radius: number;
  /** The lengths of the bare lead, of the whole sharpened point, and from the tip to the end of the paint. */
  readonly lead: number;
  readonly point: number;
  readonly length: number;
  readonly grade: string;
  /** The round parts after the paint, each a colour, a length and a finish. */
  readonly end: readonly (readonly [string, number, Finish])[];
}

const BUILDS: Readonly<Record<Pencil, Build>> = {
  stub: { radius: 3.4, lead: 3.2, point: 9, length: 31, grade: '2H', end: [[WOOD, 1.2, MATT]] },
  standard: {
    radius: 2.8,
    lead: 4,
    point: 12,
    length: 45,
    grade: 'HB',
    end: [
      ['#c3c9d1', 6, { gloss: 1, layers: 1.2 }],
      ['#f5929c', 5, MATT],
    ],
  },
  long: {
    radius: 2.5,
    lead: 6.5,
    point: 15,
    length: 62,
    grade: '6B',
    end: [
      [GOLD, 1.2, GLOSSY],
      ['#fbf6e6', 2.4, GLOSSY],
      ['#2b2b33', 7, GLOSSY],
    ],
  },
};

/** The painted barrel. Each of its six faces has a bright edge, and every other one is stamped. */
function barrelOf({ radius, point, length, grade }: Build, colour: string): Solid {
  const height = length - point;
  const prints = range(6).map((face) => {
    const normal = advance(ORIGIN, 30 + 60 * face, 1);
    return {
      origin: { ...advance(ORIGIN, 30 + 60 * face, radius * 0.866), z: point },
      across: { x: 0, y: 0, z: 1 },
      down: { x: normal.y, y: -normal.x, z: 0 },
      paint(pen: Pen) {
        fillBox(pen, '#ffffff59', 0, -radius / 2, height, 0.35);
        fillBox(pen, '#00000030', 0, radius / 2 - 0.3, height, 0.3);
        // The sharpener leaves a scallop of bare wood on each face.
        pen.fillStyle = WOOD;
        pen.beginPath();
        pen.moveTo(-0.3, -radius / 2);
        pen.quadraticCurveTo(3, 0, -0.3, radius / 2);
        pen.fill();
        if (face % 2 === 1) return;
        label(pen, grade, height - 5, 0.1, radius * 0.85, GOLD);
        fillBox(pen, GOLD, height * 0.3, -0.2, height * 0.7 - 9, 0.4);
      },
    };
  });
  return { ...cylinder({ z: point, radius, height, sides: 6 }, colour, GLOSSY), prints };
}

/** A pencil in a seat's colour. It leans back by `lean` degrees, and at 90 it lies on the paper. */
export function pencilModel(pencil: Pencil, seat: Seat, lean: number): Model {
  const build = BUILDS[pencil];
  const { radius, lead, point } = build;
  const core = (0.92 * radius * lead) / point;
  let z = build.length;
  const end = build.end.map(([colour, height, finish]) => {
    z += height;
    return cylinder({ z: z - height, radius: radius * 0.95, height, sides: 14 }, colour, finish);
  });
  const standing = [
    cylinder({ radius: 0.2, height: lead, taper: core / 0.2, sides: 10 }, leadOf(seat)),
    cylinder({ z: lead, radius: core, height: point - lead, taper: point / lead, sides: 12 }, WOOD, MATT),
    barrelOf(build, seatStyleOf(seat).colour),
    ...end,
  ];
  return moved(pitched(standing, lean), { z: radius * (lean / 90) ** 12 });
}

/** A pencil lying down, with its tip to the left. */
export function pencilArt(pencil: Pencil, seat: Seat): Art {
  return {
    box: { x: -2, y: -7, width: 80, height: 13 },
    paint: (pen) => withTransform(pen, ORIGIN, Math.PI, () => paintModel(pen, pencilModel(pencil, seat, 90))),
  };
}
