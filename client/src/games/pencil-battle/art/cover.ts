import { pageSchema } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import { toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import { paintModels } from '../../../board/art/paint-model';
import { withTransform, type Art, type Painter, type Pen } from '../../../ui/canvas';
import { paintBurst, paintCloud } from './blast';
import { shavingModel } from './desk';
import { leadOf, path, pencilLine } from './graphite';
import { paintNotebook } from './paper';
import { pencilModel } from './pencil';
import { paintTank, paintWreck } from './tanks';

const CIRCLE = { kind: 'circle', radius: 4, seat: 0 } as const;
const SQUARE = { kind: 'square', radius: 3.35, seat: 1 } as const;
const BOX = { x: 8, y: -7, width: 125, height: 75 };

function paintAt(pen: Pen, place: Point, scale: number, paint: Painter, degrees = 0): void {
  withTransform(pen, place, toRadians(degrees), () => {
    pen.scale(scale, scale);
    paint(pen);
  });
}

/** A red pencil skids towards a blue tank that is going up in crayon flames. */
export const cover: Art = {
  box: BOX,
  paint(pen) {
    pen.fillStyle = '#a96d36';
    pen.fillRect(BOX.x, BOX.y, BOX.width, BOX.height);
    paintNotebook(
      pen,
      pageSchema.parse({
        mountains: [parseOutline('62,20 68,11 82,8 95,12 98,22 90,31 72,32')],
        lakes: [parseOutline('62,64 68,55 81,52 95,55 101,65 95,76 70,77')],
      }),
    );
    pencilLine(pen, path(124, 15, 100, 38, 58, 50), { colour: leadOf(1), alpha: 0.4 });
    paintAt(pen, { x: 52, y: 60 }, 1.1, () => paintWreck(pen, CIRCLE, 1));
    pencilLine(pen, path(27, 53, 56, 46, 84, 42, 110, 41), { colour: leadOf(0), width: 1 });
    paintAt(pen, { x: 25, y: 54 }, 2, () => paintTank(pen, CIRCLE, { facing: 0, aim: 0 }), -14);
    paintAt(pen, { x: 122, y: 15 }, 1.5, () => paintTank(pen, SQUARE, { facing: 0, aim: 140 }));
    for (const [variant, place] of path(124, 31, 101, 52, 127, 53).entries())
      paintAt(pen, place, 0.95, () => paintCloud(pen, variant));
    paintAt(pen, { x: 113, y: 42 }, 0.95, () => paintBurst(pen, 0));
    paintAt(pen, { x: 115, y: 41 }, 1.6, () => paintTank(pen, SQUARE, { facing: 0, aim: 215 }), 24);
    paintModels(pen, [
      { model: pencilModel('standard', 0, 62), x: 76, y: 43, heading: 12 },
      { model: shavingModel('#2f74d0', 4.5), x: 108, y: 62, heading: 40 },
      { model: shavingModel('#d6452f', 4), x: 103, y: 24, heading: -120 },
    ]);
  },
};
