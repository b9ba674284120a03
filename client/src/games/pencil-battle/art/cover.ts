import { pageSchema } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import { toRadians, type Point } from '@tabletop-tanks/shared/geometry/point';
import { scaled } from '../../../board/art/model';
import { paintModels, paintParts, paintShadow } from '../../../board/art/paint-model';
import { glow } from '../../../board/art/particles';
import { withTransform, type Art, type Painter, type Pen } from '../../../ui/canvas';
import { paintBurst, paintCloud } from './blast';
import { shavingModel } from './desk';
import { leadOf, ORIGIN, path, pencilLine, rimOf, rubOut } from './graphite';
import { paintNotebook } from './paper';
import { pencilModel } from './pencil';
import { HULL, paintTank } from './tanks';

const CIRCLE = { kind: 'circle', radius: 4, seat: 0 } as const;
const SQUARE = { kind: 'square', radius: 3.35, seat: 1 } as const;
const BOX = { x: 8, y: -7, width: 125, height: 75 };

function paintAt(pen: Pen, place: Point, scale: number, paint: Painter, degrees = 0): void {
  withTransform(pen, place, toRadians(degrees), () => {
    pen.scale(scale, scale);
    paint(pen);
  });
}

/** A red pencil skids towards a blue tank that is going up in crayon flames. A phone shows the middle 58%. */
export const cover: Art = {
  box: BOX,
  paint(pen) {
    pen.fillStyle = '#a96d36';
    pen.fillRect(BOX.x, BOX.y, BOX.width, BOX.height);
    paintNotebook(
      pen,
      pageSchema.parse({
        mountains: [parseOutline('84,14 92,7 112,6 132,9 140,22 128,30 104,27 90,23')],
        lakes: [parseOutline('54,60 60,52 73,50 85,53 88,62 82,70 62,70')],
      }),
    );
    glow(pen, 88, 42, 46, '#ffb62e90', '#ffb62e40', '#ffb62e00');
    pencilLine(pen, path(52, 39, 66, 40, 78, 41.5, 90, 44), { colour: leadOf(0), width: 1.3 });
    paintAt(pen, { x: 49, y: 39 }, 1.45, () => paintTank(pen, CIRCLE, { facing: 0, aim: 0 }), 4);
    for (const [variant, place] of path(103, 28, 86, 62, 106, 58).entries())
      paintAt(pen, place, 1.15, () => paintCloud(pen, variant));
    paintAt(pen, { x: 88, y: 43 }, 1.15, () => paintBurst(pen, 0));
    const paintVictim = (): void => {
      rubOut(pen, rimOf({ kind: 'square', centre: ORIGIN, radius: HULL.width }));
      paintTank(pen, SQUARE, { facing: 0, aim: 250 });
    };
    paintAt(pen, { x: 91, y: 43 }, 1.25, paintVictim, 24);
    const things = [
      { model: scaled(pencilModel('standard', 0, 66), 1.2), x: 76, y: 41.2, heading: 42 },
      { model: shavingModel('#2f74d0', 4.5), x: 108, y: 63, heading: 40 },
      { model: shavingModel('#d6452f', 4), x: 76, y: 18, heading: -120 },
    ];
    pen.globalAlpha = 0.45;
    paintModels(pen, things, [paintShadow]);
    pen.globalAlpha = 1;
    paintModels(pen, things, [paintParts]);
    glow(pen, 70, 34, 82, '#6b3a0c00', '#6b3a0c00', '#6b3a0c14', '#6b3a0c66');
  },
};
