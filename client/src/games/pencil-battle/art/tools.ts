import { paintModels } from '../../../board/art/paint-model';
import { centredBox, fillBox, type Art, type Painter } from '../../../ui/canvas';
import { eraser } from './desk';
import { PAPER, path } from './graphite';
import { paintHill } from './hills';
import { paintLake } from './lakes';
import { paintBunker } from './tanks';

const BLOB = path(-12, -2, -8, -10, 2, -12, 11, -7, 12, 4, 5, 11, -7, 10);

function onPaper(size: number, paint: Painter): Art {
  return {
    box: centredBox(size),
    paint(pen) {
      fillBox(pen, PAPER, -size / 2, -size / 2, size, size, size / 7);
      paint(pen);
    },
  };
}

/** The pictures on the editor's tools. */
export const TOOL_ARTS = {
  mountains: onPaper(28, (pen) => paintHill(pen, BLOB)),
  lakes: onPaper(28, (pen) => paintLake(pen, BLOB, 0)),
  bunkers: onPaper(22, (pen) => paintBunker(pen, { kind: 'square', radius: 8, seat: 0 }, 1, 0)),
  eraser: onPaper(46, (pen) => paintModels(pen, [{ model: eraser(), x: 1, y: 2, heading: -35 }])),
};
