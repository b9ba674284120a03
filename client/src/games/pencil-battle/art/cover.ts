import { pageSchema } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import type { Body } from '@tabletop-tanks/shared/geometry/shape';
import { withTransform, type Art } from '../../../ui/canvas';
import { crossOut, pencilLine, rimOf } from './graphite';
import { paintKill, paintMark, paintTank } from './ink';
import { paintPaper } from './paper';
import { pencilArt } from './pencil';

const circle = (x: number, y: number): Body => ({ kind: 'circle', centre: { x, y }, radius: 4 });
const square = (x: number, y: number): Body => ({ kind: 'square', centre: { x, y }, radius: 3.35 });

export const cover: Art = {
  box: { x: 14, y: 42, width: 110, height: 66 },
  paint(pen) {
    const mountains = [parseOutline('62,50 72,44 86,45 92,55 85,65 71,66 63,59')];
    paintPaper(
      pen,
      pageSchema.parse({
        mountains,
        lakes: [parseOutline('74,98 81,91 93,90 103,96 102,106 88,110 77,106')],
      }),
    );
    const [before, shooter, victim, rival] = [
      circle(30, 54),
      circle(52, 83),
      square(104, 74),
      square(113, 54),
    ];
    pencilLine(pen, rimOf(before), { alpha: 0.5, shake: 0.1 });
    crossOut(pen, before.centre, 2.6, { alpha: 0.5 });
    paintMark(pen, { line: [before.centre, shooter.centre], skipped: [] }, 0.5);
    paintMark(
      pen,
      {
        line: [rival.centre, { x: 90, y: 69 }],
        skipped: [
          { x: 90, y: 69 },
          { x: 58, y: 92 },
        ],
      },
      0.6,
    );
    paintTank(pen, shooter, 0);
    paintTank(pen, rival, 1);
    paintTank(pen, victim, 1, false);
    paintKill(pen, victim);
    paintMark(pen, { line: [shooter.centre, { x: 85, y: 78 }, { x: 120, y: 70.5 }], skipped: [] }, 1);
    withTransform(pen, shooter.centre, 2.62, pencilArt('stub').paint);
  },
};
