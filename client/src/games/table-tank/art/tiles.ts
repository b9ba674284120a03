import type { Terrain } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { range } from 'es-toolkit';
import { disc, fillBox, stroke, type Pen } from '../../../ui/canvas';

/** Paints one tile over (0, 0) to (64, 64). `random` varies it a little from its neighbours. */
type TilePainter = (pen: Pen, random: () => number) => void;

function tile(pen: Pen, face: string, edge: string): void {
  fillBox(pen, edge, 1.5, 2, 61, 61, 7);
  fillBox(pen, face, 1.5, 1, 61, 58.5, 7);
}

const ground: TilePainter = (pen, random) => {
  tile(pen, `hsl(43 ${52 + random() * 8}% ${81 + random() * 3}%)`, '#bda673');
  for (let speck = 0; speck < 4; speck++)
    disc(pen, '#b49a6255', 9 + random() * 46, 9 + random() * 42, 0.8 + random());
};

const ice: TilePainter = (pen) => {
  tile(pen, '#d9f1f7', '#94c3d3');
  stroke(pen, '#ffffff', 3.5, [
    { x: 9, y: 22 },
    { x: 22, y: 9 },
  ]);
  stroke(pen, '#ffffff', 2.5, [
    { x: 44, y: 52 },
    { x: 55, y: 41 },
  ]);
  for (const arm of range(3)) {
    const [x, y] = [Math.sin((arm * Math.PI) / 3) * 11, Math.cos((arm * Math.PI) / 3) * 11];
    stroke(pen, '#8cc4d8', 2.6, [
      { x: 32 - x, y: 31 - y },
      { x: 32 + x, y: 31 + y },
    ]);
  }
};

const forest: TilePainter = (pen, random) => {
  tile(pen, '#9cc271', '#62894a');
  for (const [x, y] of [
    [19, 18],
    [45, 21],
    [21, 43],
    [44, 44],
  ] as const) {
    const radius = 10 + random() * 3;
    disc(pen, '#35663a', x + 1, y + 2.5, radius);
    disc(pen, '#4d8c47', x, y, radius);
    disc(pen, '#6fae58', x - 2.5, y - 3, radius * 0.52);
  }
};

const water: TilePainter = (pen, random) => {
  fillBox(pen, '#27689c', 1.5, 1.5, 61, 61, 7);
  fillBox(pen, '#459ad2', 1.5, 6, 61, 56.5, 7);
  for (const y of [20, 35, 50]) {
    const left = 8 + random() * 18;
    stroke(
      pen,
      '#b4e0f7',
      2.4,
      range(15).map((step) => ({ x: left + step * 2, y: y + Math.sin(step * 0.9) * 2 })),
    );
  }
};

const brick: TilePainter = (pen, random) => {
  fillBox(pen, '#6f3320', 1, 4, 62, 59.5, 6);
  fillBox(pen, '#e3c5a2', 1, 0, 62, 54, 6);
  for (const row of range(4)) {
    const joints = row % 2 === 0 ? [2, 32, 62] : [2, 17, 47, 62];
    joints.slice(1).forEach((right, index) => {
      const left = joints[index] ?? 0;
      fillBox(
        pen,
        `hsl(${13 + random() * 7} 58% ${46 + random() * 7}%)`,
        left + 0.9,
        1.9 + row * 12.9,
        right - left - 1.8,
        11.2,
        2.5,
      );
    });
  }
};

const steel: TilePainter = (pen) => {
  fillBox(pen, '#454f59', 1, 4, 62, 59.5, 6);
  fillBox(pen, '#98a5b0', 1, 0, 62, 54, 6);
  fillBox(pen, '#75828e', 14, 13, 36, 30, 3);
  fillBox(pen, '#cad4dc', 14, 11, 36, 29, 3);
  stroke(pen, '#f2f6f9', 2.5, [
    { x: 20, y: 26 },
    { x: 29, y: 17 },
  ]);
  for (const x of [8, 56]) for (const y of [7, 47]) disc(pen, '#56626d', x, y, 2.4);
};

export const TILES: Readonly<Record<Terrain, TilePainter>> = { ground, ice, forest, water, brick, steel };
