// The flat marks that a battle leaves. Each picture is four units wide, which is one cell.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { block } from '../../../board/art/model';
import { paintModels } from '../../../board/art/paint-model';
import { glow } from '../../../board/art/particles';
import type { Drawing } from '../../../board/stage/textures';
import { centredBox, fillBox, seededRandom, stroke, trace, type Painter, type Pen } from '../../../ui/canvas';

const ORIGIN = { x: 0, y: 0 };

const mark = (key: string, paint: Painter): Drawing => ({ key, art: () => ({ box: centredBox(4), paint }) });

/** Chips lie round the edge of the cell, which leaves its middle clear for markers. */
function paintChips(pen: Pen, colours: readonly string[], count: number): void {
  const random = seededRandom(count);
  const chips = range(count).map((index) => ({
    ...advance(ORIGIN, (360 * (index + random())) / count, 0.95 + 0.55 * random()),
    heading: 180 * random(),
    model: [
      block({ length: 0.28 + 0.4 * random(), width: 0.3, height: 0.2 }, at(colours, index % colours.length)),
    ],
  }));
  paintModels(pen, chips);
}

export const rubble = (colours: readonly string[]): Drawing =>
  mark(`rubble ${colours.join()}`, (pen) => {
    glow(pen, 0, 0, 1.9, `${at(colours, 0)}48`, `${at(colours, 0)}38`, `${at(colours, 0)}00`);
    paintChips(pen, colours, 9);
  });

/** A scorch mark, with chips of what stood there. */
export const crater = (colour: string): Drawing =>
  mark(`crater ${colour}`, (pen) => {
    const random = seededRandom(4);
    glow(pen, 0, 0, 1.9, '#2a180cb0', '#2a180c58', '#2a180c00');
    for (const [reach, soot] of [
      [1.5, '#2a180c58'],
      [0.85, '#1c100890'],
    ] as const) {
      trace(
        pen,
        range(22).map((ray) =>
          advance(ORIGIN, (ray * 360) / 22, reach * (ray % 2 ? 0.5 : 0.65 + 0.5 * random())),
        ),
      );
      pen.fillStyle = soot;
      pen.fill();
    }
    paintChips(pen, [colour, '#34323b', colour], 4);
  });

/** One step of a tank's tracks, along x. */
export const TRACKS = mark('tracks', (pen) => {
  for (const x of range(10).map((link) => 0.4 * link - 1.9))
    for (const y of [-1.1, 0.65]) fillBox(pen, '#4a2f14', x, y, 0.2, 0.45, 0.05);
});

export const SKID = mark('skid', (pen) => {
  for (const y of [-1.05, -0.8, 0.75, 1])
    stroke(
      pen,
      '#1d6f9c',
      0.11,
      range(13)
        .map((index) => 0.3 * index - 1.8)
        .map((x) => ({ x, y: y + 0.2 * Math.sin(x * 1.7) })),
    );
});
