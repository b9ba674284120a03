import { tank } from '@tabletop-tanks/shared/games/tank-wars/armies';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { moved, pitched, rolled, scaled } from '../../../board/art/model';
import { paintModels } from '../../../board/art/paint-model';
import { fire, halo, puff, streak } from '../../../board/art/particles';
import { seatStyleOf } from '../../../board/art/seat-style';
import type { Drawing } from '../../../board/stage/textures';
import { withTransform, type Art } from '../../../ui/canvas';
import { brick, PLASTIC } from './bricks';
import { dieModel } from './die';
import { firTree, leafyTree } from './props';
import { ruins } from './ruins';
import { themeOf } from './scenery';
import { paintFelt } from './table';
import { tankModel } from './tank';

const box = { x: 0, y: 0, width: 12, height: 7.2 };
const HIT = { x: 7.8, y: 2.75 };

export const cover: Art = {
  box,
  paint(pen) {
    const { felt, bricks } = themeOf({});
    const blue = seatStyleOf(1).colour;
    const stamp = (drawing: Drawing | undefined, point: Point, size: number, angle = 0): void =>
      withTransform(pen, point, angle, () => {
        pen.scale(size, size);
        drawing?.art().paint(pen);
      });
    const flying = (x: number, y: number, z: number, colour: string) => ({
      x,
      y,
      heading: x * 70,
      model: moved(
        scaled(pitched(rolled([brick({ length: 2, width: 1, height: 0.9 }, colour)], x * 3), y * 9), 0.3),
        { z },
      ),
    });
    paintFelt(pen, box, felt);
    const wall = ruins({ length: 4, width: 1.3, depthAt: () => 1 }, bricks, 3);
    paintModels(pen, [
      ...wall.map(({ x, y, model }) => ({ x: 4.6 + 0.7 * x, y: 1.8 + 0.7 * y, model: scaled(model, 0.7) })),
      { x: 0.9, y: 1.9, model: leafyTree(0.8, 2) },
      { x: 2, y: 1.5, model: firTree(0.6, 1) },
      { x: 11.3, y: 6.9, model: firTree(0.75, 4) },
      {
        x: 4,
        y: 5.3,
        heading: 12,
        model: scaled(tankModel({ design: tank('', 'heavy', [8, 12, 8, 5], 'rocket'), seat: 0 }, -30), 1.05),
      },
      {
        x: 8.6,
        y: 3.7,
        heading: 150,
        model: scaled(
          tankModel({ design: tank('', 'heavy', [8, 9, 8, 5]), seat: 1, hitPoints: 9 }, -25),
          0.95,
        ),
      },
      { x: 7, y: 6.3, heading: 20, model: scaled(dieModel('damage', 6), 0.75) },
      { x: 8.2, y: 6.5, heading: -15, model: scaled(dieModel('accuracy', 5), 0.75) },
    ]);
    stamp(halo('#ffb23e'), HIT, 2.2);
    stamp(puff('#e6e2d8', 1), { x: 6.3, y: 3.5 }, 0.45);
    stamp(streak('#ffb23e'), { x: 7.4, y: 2.95 }, 0.7, -0.5);
    stamp(puff('#4a4644', 2), { x: 8.3, y: 1.7 }, 0.8);
    stamp(fire(0)[2], HIT, 0.95);
    stamp(fire(1)[0], { x: 7.7, y: 2.8 }, 0.5);
    paintModels(pen, [
      flying(6.6, 3.3, 2, blue),
      flying(9.4, 3, 2.6, blue),
      flying(8.2, 2.4, 2.5, PLASTIC.steel),
    ]);
  },
};
