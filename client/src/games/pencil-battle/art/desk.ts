// The desk round the notebook: wood in a pool of lamplight, and what lies on it.
import { PAGE, PAGE_CENTRE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { mix } from '../../../board/art/light';
import { block, cylinder, printed, prism, type Model } from '../../../board/art/model';
import { paintModels, type Placed } from '../../../board/art/paint-model';
import { glow } from '../../../board/art/particles';
import { disc, fillBox, label, seededRandom, stroke, type Box, type Pen } from '../../../ui/canvas';
import { ORIGIN, path } from './graphite';
import { COVER_BOX } from './paper';
import { pencilModel } from './pencil';

export const DESK_BOX: Box = { x: -110, y: -60, width: PAGE.width + 220, height: PAGE.height + 120 };
/** The colour of the desk beyond the lamp's reach. */
export const DESK_SHADE = '#3a2212';

const PLANK = 84;

/** A curl of wood from a sharpener, with a frill of paint. */
export function shavingModel(paint: string, radius: number): Model {
  const fan = (reach: number, frill: number) =>
    range(15).map((step) => advance(ORIGIN, step * 11 - 77, reach * (1 + frill * (step % 2))));
  const heart = { x: -0.1 * radius, y: 0 };
  const height = radius / 14;
  return [
    prism([heart, ...fan(radius, 0.14)], { height }, paint),
    prism([heart, ...fan(radius * 0.86, 0.05)], { z: height, height }, '#f0cf9c', { gloss: 0 }),
  ];
}

export const eraser = (): Model => [
  block({ x: -13, length: 14, width: 17, height: 7, round: 3 }, '#f5929c', { gloss: 0 }),
  printed(block({ x: 5, length: 24, width: 18, height: 7.6, round: 0.6 }, '#2c6f8f'), (pen) => {
    fillBox(pen, '#fbf6e6', -12, -4.5, 24, 9);
    label(pen, '№ 2', 0, 0.4, 6.5, '#2c6f8f');
  }),
];

const sharpener = (): Model => [
  block({ length: 23, width: 14, height: 8, round: 2 }, '#f2b632', { gloss: 0.9 }),
  printed(block({ y: -1.5, z: 8, length: 19, width: 6, height: 0.7 }, '#c3c9d1', { gloss: 1 }), (pen) => {
    fillBox(pen, '#ffffff', -9.5, 1.8, 19, 1.2);
    disc(pen, '#6c737c', 0, -0.4, 1.8);
    stroke(pen, '#2b2b33', 0.5, path(-1.1, -1.2, 1.1, 0.4));
  }),
];

const ruler = (): Model => [
  printed(block({ length: 160, width: 22, height: 2, round: 1.5 }, '#ecc47c', { gloss: 0.3 }), (pen) => {
    for (const tick of range(76)) fillBox(pen, '#4a3a2a', tick * 2 - 75, -11, 0.35, tick % 5 === 0 ? 6 : 3);
    for (const number of range(16)) label(pen, String(number), number * 10 - 75, -1.5, 4.4, '#4a3a2a');
  }),
];

const cocoa = (): Model => [
  cylinder({ radius: 36, height: 3, sides: 48 }, '#c9955a', { gloss: 0 }),
  block({ y: 32, z: 9, length: 8, width: 15, height: 13, round: 3.5 }, '#3f9b8f', { gloss: 1 }),
  printed(cylinder({ z: 3, radius: 27, height: 24, sides: 48 }, '#3f9b8f', { gloss: 1 }), (pen) => {
    disc(pen, '#efe7d2', 0, 0, 24.4);
    glow(pen, 0, 0, 22.6, '#7a4522', '#6b3a1c', '#57290f', '#57290f', '#a9754a');
    for (const [x, y] of [
      [-8, -5],
      [3, 4],
      [5, -9],
    ] as const) {
      fillBox(pen, '#3a1a08', x - 3.4, y - 3.2, 8, 8, 2.6);
      fillBox(pen, '#fff1ec', x - 4, y - 4, 7.6, 7.6, 2.4);
    }
  }),
];

/** A biscuit with chocolate chips, and a bite out of it. */
function biscuit(): Model {
  const random = seededRandom(6);
  const rim = range(36).map((step) => {
    const bite = step > 19 && step < 28 ? 3.5 + 2.5 * Math.abs(Math.sin((step - 20) * 1.35)) : 0;
    return advance(ORIGIN, step * 10, 17 + 0.7 * random() - bite);
  });
  const chips = range(10).map((chip) => {
    const place = advance(ORIGIN, chip * 137.5, 3.6 * Math.sqrt(chip + 0.4));
    return cylinder({ ...place, z: 4, radius: 1.4 + random(), height: 1, taper: 0.6, sides: 5 }, '#4d2813');
  });
  const crumbs = path(-9, -18, -4, -21, -14, -21).map((place) =>
    block({ ...place, length: 1.8, width: 1.3, height: 1 }, '#e6b56e'),
  );
  return [prism(rim, { height: 4, taper: 0.92 }, '#e6b56e', { gloss: 0 }), ...chips, ...crumbs];
}

/** They lie off the page's short ends, because that is where a screen has room to spare. A television shows only the pencils. */
const things = (): Placed[] => [
  { model: pencilModel('standard', 2, 90), x: -9, y: 130, heading: 91 },
  { model: pencilModel('long', 3, 90), x: PAGE.width + 9, y: 62, heading: -90.5 },
  { model: ruler(), x: -30, y: 128, heading: 91 },
  { model: eraser(), x: -36, y: 24, heading: 62 },
  { model: cocoa(), x: PAGE.width + 72, y: 92, heading: -115 },
  { model: biscuit(), x: PAGE.width + 36, y: 36, heading: 150 },
  { model: sharpener(), x: PAGE.width + 28, y: 150, heading: 55 },
  { model: shavingModel('#d6452f', 9), x: PAGE.width + 22, y: 176, heading: 50 },
  { model: shavingModel('#2f74d0', 8), x: PAGE.width + 38, y: 186, heading: 170 },
  { model: shavingModel('#2f74d0', 6), x: PAGE.width + 20, y: 124, heading: -70 },
];

function paintWood(pen: Pen): void {
  const { x, y, width, height } = DESK_BOX;
  const random = seededRandom(4);
  for (let top = y; top < y + height; top += PLANK) {
    fillBox(pen, mix('#b97c42', '#a3662f', random()), x, top, width, PLANK);
    const [phase, bend] = [random() * 7, 2 + random() * 3];
    for (let down = 1; down < PLANK; down += 0.8 + 3 * random()) {
      const grain = range(26).map((step) => ({
        x: x + (width * step) / 25,
        y: top + down + bend * Math.sin((down / PLANK) * Math.PI) * Math.sin(step * 0.42 + phase + down / 22),
      }));
      stroke(pen, random() < 0.7 ? '#5a2f1024' : '#ffd9a01c', 0.25 + 1.1 * random() ** 2, grain);
    }
    fillBox(pen, '#2e1706a0', x, top, width, 0.7);
    fillBox(pen, '#ffe0b030', x, top + 0.7, width, 0.5);
  }
}

/** The notebook's shadow, built from layers because that is much quicker than a blur this large. */
function paintNotebookShadow(pen: Pen): void {
  const { x, y, width, height } = COVER_BOX;
  pen.strokeStyle = '#1c0e041a';
  for (const spread of [1, 2.5, 4, 6, 8.5, 12]) {
    pen.lineWidth = spread;
    pen.strokeRect(x + 1.6, y + 1.6, width - 1.2, height - 1.2);
  }
}

export function paintDesk(pen: Pen): void {
  paintWood(pen);
  paintNotebookShadow(pen);
  paintModels(pen, things());
  // The light fades to the same shade all along the edge of the picture.
  const { x, y, width, height } = DESK_BOX;
  for (const [across, down] of [
    [width / 2, 0],
    [0, height / 2],
  ] as const) {
    const { x: middleX, y: middleY } = PAGE_CENTRE;
    const dusk = pen.createLinearGradient(middleX - across, middleY - down, middleX + across, middleY + down);
    for (const [share, alpha] of [
      [0, 'ff'],
      [0.07, '70'],
      [0.2, '00'],
    ] as const)
      for (const stop of [share, 1 - share]) dusk.addColorStop(stop, DESK_SHADE + alpha);
    pen.fillStyle = dusk;
    pen.fillRect(x, y, width, height);
  }
}
