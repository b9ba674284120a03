import { stroke, withTransform, type Art } from '../../../ui/canvas';
import { CELL, centreOf } from '../layout';
import { barrelArt } from './barrel';
import { paintBoard, paintTanks } from './board';

export const cover: Art = {
  box: { x: 0, y: 0, width: 5 * CELL, height: 3 * CELL },
  paint(pen) {
    paintBoard(pen, ['.#~*%', '..@.#', '%....'], []);
    pen.setLineDash([1, 11]);
    stroke(
      pen,
      '#d6452f',
      6,
      [
        { x: 0, y: 1 },
        { x: 1, y: 1 },
        { x: 1, y: 2 },
        { x: 2, y: 2 },
      ].map(centreOf),
    );
    pen.setLineDash([]);
    paintTanks(pen, [
      { seat: 0, level: 1, cell: { x: 2, y: 2 }, facing: 'east' },
      { seat: 1, level: 4, cell: { x: 3, y: 2 }, facing: 'north' },
    ]);
    withTransform(pen, { x: 42, y: 38 }, -0.25, barrelArt(3).paint);
  },
};
