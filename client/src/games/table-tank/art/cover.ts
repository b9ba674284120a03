import { at } from '@tabletop-tanks/shared/basics/lists';
import { range } from 'es-toolkit';
import { modelArt } from '../../../board/art/paint-model';
import { pitched, rolled } from '../../../board/art/model';
import { fire, halo, puff, star, streak } from '../../../board/art/particles';
import type { Drawing } from '../../../board/stage/textures';
import { fillBox, withTransform, type Art, type Pen } from '../../../ui/canvas';
import { CELL } from '../layout';
import { barrelFigure } from './barrel';
import { paintFloor, paintPieces } from './board';
import { GROUT } from './materials';
import { TRACKS } from './remains';
import { DEBRIS, sceneryOf } from './scenery';
import { tankDebris, tankPiece } from './tank';

const LAYOUT = { board: ['%#%.@', '.....', '*.~~%'], bases: [] };
const BOX = { x: 0, y: 0, width: 5 * CELL, height: 3 * CELL };

function put(pen: Pen, { art }: Drawing, x: number, y: number, size: number, angle = 0): void {
  withTransform(pen, { x, y }, angle, () => {
    pen.scale(size, size);
    art().paint(pen);
  });
}

/** A small tank has driven round behind a big one, and its shell has just landed. */
export const cover: Art = {
  box: BOX,
  paint(pen) {
    fillBox(pen, GROUT, 0, 0, BOX.width, BOX.height);
    paintFloor(pen, LAYOUT);
    pen.globalAlpha = 0.25;
    put(pen, TRACKS, 32, 102, 16);
    pen.globalAlpha = 1;
    paintPieces(pen, [
      ...sceneryOf(LAYOUT).map(([, piece]) => piece),
      {
        ...tankPiece({ seat: 0, level: 2, cell: { x: 1, y: 1 }, facing: 'east' }),
        x: 88,
        y: 104,
        scale: 1.3,
        base: null,
      },
      {
        ...tankPiece({ seat: 1, level: 4, cell: { x: 4, y: 1 }, facing: 'east' }),
        x: 240,
        y: 102,
        heading: -20,
        scale: 1.2,
        base: null,
      },
      { x: 92, y: 174, body: barrelFigure({ roll: 3, die: 6, active: 2 }), scale: 0.72 },
    ]);
    put(pen, puff('#f4efe4', 1), 136, 82, 10);
    put(pen, streak('#ff9422'), 196, 89, 30);
    put(pen, star('#ffb23e'), 138, 89, 15);
    put(pen, halo('#ffd76a'), 205, 84, 70);
    put(pen, puff('#5c5652', 0), 214, 52, 19);
    put(pen, at(fire(0), 2), 205, 72, 29);
    put(pen, at(fire(1), 1), 200, 84, 22);
    put(pen, star('#ffe46a'), 198, 88, 22);
    const parts = [...tankDebris(1), ...DEBRIS.steel];
    for (const index of range(6)) {
      const { key, model } = at(parts, index % parts.length);
      const angle = 2.1 + index * 0.66;
      const tumbling = {
        key,
        art: () => modelArt(rolled(pitched(model(), 30), index * 50), index * 70, 'parts'),
      };
      put(pen, tumbling, 205 + 52 * Math.cos(angle), 76 + 50 * Math.sin(angle), 5);
    }
  },
};
