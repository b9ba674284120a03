// The notebook: its cover, its stack of pages, its wire, and the top page with the terrain.
import { PAGE, PAGE_CENTRE, type Page } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { cornersOf } from '@tabletop-tanks/shared/geometry/outline';
import { advance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { once, range } from 'es-toolkit';
import { boxAround } from '../../../board/art/faces';
import { mix } from '../../../board/art/light';
import {
  fillBox,
  paintCanvas,
  seededRandom,
  stroke,
  trace,
  withTransform,
  type Box,
  type Pen,
} from '../../../ui/canvas';
import { ORIGIN, PAPER, path, pencilLines, upright } from './graphite';
import { paintHill } from './hills';
import { paintLake } from './lakes';

export const PAGE_BOX: Box = { x: 0, y: 0, ...PAGE };
/** Holds the cover and the wire too. */
export const NOTEBOOK_BOX: Box = { x: -8, y: -8, width: PAGE.width + 16, height: PAGE.height + 16 };
export const COVER_BOX: Box = { x: -3, y: -1, width: PAGE.width + 6.5, height: PAGE.height + 5 };
export const RULE_SPACING = 8;
/** The red line's distance from the left of the page, as it is seen. */
export const MARGIN_LINE = 20;

const COVER = '#24524f';
const SHEETS = 4;
const COIL_SPACING = 9;
const CURL = 11;
const FIBRE_TILE = { x: 0, y: 0, width: 48, height: 48 };
const FIBRE_PIXELS = 6;

const fibres = once(() =>
  paintCanvas(FIBRE_TILE, FIBRE_PIXELS, (pen) => {
    const random = seededRandom(8);
    const image = pen.createImageData(pen.canvas.width, pen.canvas.height);
    for (let pixel = 0; pixel < image.data.length; pixel += 4) {
      [image.data[pixel], image.data[pixel + 1], image.data[pixel + 2]] = [120, 96, 50];
      image.data[pixel + 3] = 26 * random() ** 3;
    }
    pen.putImageData(image, 0, 0);
    for (let fibre = 0; fibre < 50; fibre++)
      withTransform(pen, { x: 3 + 42 * random(), y: 3 + 42 * random() }, 7 * random(), () =>
        stroke(pen, '#8a70401c', 0.14, path(0, 0, 0.8, 0.3 * random(), 1 + 1.5 * random(), 0)),
      );
  }),
);

function paintCover(pen: Pen): void {
  const { x, y, width, height } = COVER_BOX;
  fillBox(pen, mix(COVER, '#000000', 0.45), x + 0.4, y + 0.6, width, height, 4);
  fillBox(pen, COVER, x, y, width, height, 4);
  for (const sheet of range(SHEETS, 0, -1)) {
    const shift = sheet * 0.5;
    fillBox(pen, '#00000048', shift * 0.7 - 0.9, shift, PAGE.width + 1.15, PAGE.height + 0.25, 1.5);
    fillBox(
      pen,
      mix(PAPER, '#b9a880', sheet / 7),
      shift * 0.7 - 0.9,
      shift,
      PAGE.width + 0.9,
      PAGE.height,
      1.5,
    );
  }
}

/** The top sheet, ruled across the screen whichever way it lies, and brightest under the lamp. */
function paintSheet(pen: Pen): void {
  upright(pen, (turn) => {
    const { x, y, width, height } = boxAround([ORIGIN, { x: PAGE.width, y: PAGE.height }].map(turn));
    const [lampX, lampY] = [x + 0.45 * width, y + 0.44 * height];
    const light = pen.createRadialGradient(lampX, lampY, 20, lampX, lampY, 215);
    light.addColorStop(0, '#fffdf3');
    light.addColorStop(0.3, '#fdf6e0');
    light.addColorStop(0.62, '#eedfb8');
    light.addColorStop(1, '#b99a6c');
    pen.fillStyle = light;
    pen.fillRect(x, y, width, height);
    const grain = pen.createPattern(fibres(), 'repeat');
    grain?.setTransform(new DOMMatrix().scale(1 / FIBRE_PIXELS));
    if (grain) pen.fillStyle = grain;
    pen.fillRect(x, y, width, height);
    pen.fillStyle = '#5f93d066';
    for (let down = 2 * RULE_SPACING; down < height - 2; down += RULE_SPACING)
      pen.fillRect(x, y + down, width, 0.3);
    pen.fillStyle = '#e2626280';
    for (const gap of [0, 1]) pen.fillRect(x + MARGIN_LINE - gap, y, 0.3, height);
  });
  const gutter = pen.createLinearGradient(0, 0, 0, 14);
  gutter.addColorStop(0, '#5a431c38');
  gutter.addColorStop(1, '#5a431c00');
  pen.fillStyle = gutter;
  pen.fillRect(0, 0, PAGE.width, 14);
}

/** A corner of the sheet curls over, and shows the next one. */
function paintCurl(pen: Pen): void {
  withTransform(pen, { x: PAGE.width, y: PAGE.height }, 0, () => {
    const fill = (...stops: string[]): void => {
      const ink = pen.createLinearGradient(0, 0, -CURL, -CURL);
      stops.forEach((stop, index) => ink.addColorStop(index / (stops.length - 1), stop));
      pen.fillStyle = ink;
      pen.fill();
    };
    trace(pen, path(0, 0, -CURL, 0, 0, -CURL));
    fill('#e9dcb9', '#a8966c', '#a8966c');
    for (const [tip, stops] of [
      [0.92, ['#3c2c1030', '#3c2c1030']],
      [0.8, ['#c9b991', '#c9b991', '#d9cba5', '#fffef8', '#ffffff']],
    ] as const) {
      pen.beginPath();
      pen.moveTo(-CURL, 0);
      pen.quadraticCurveTo(-CURL * 0.7, -CURL * 0.3, -CURL * tip, -CURL * tip);
      pen.quadraticCurveTo(-CURL * 0.3, -CURL * 0.7, 0, -CURL);
      fill(...stops);
    }
  });
}

function paintWire(pen: Pen): void {
  const loop = (ink: string, width: number, shift: number): void => {
    pen.strokeStyle = ink;
    pen.lineWidth = width;
    pen.beginPath();
    for (const across of [-0.65, 0.65]) {
      pen.moveTo(across + shift, 3.2 + shift / 2);
      pen.bezierCurveTo(across + 1.1 + shift * 2, 0, across + 1.1 + shift * 2, -3.6, across + shift, -4);
    }
    pen.stroke();
  };
  for (let x = COIL_SPACING / 2; x < PAGE.width; x += COIL_SPACING)
    withTransform(pen, { x, y: 0 }, 0, () => {
      fillBox(pen, '#fffffff0', -1.7, 2.2, 3.6, 2.9, 1.2);
      fillBox(pen, '#3a3226', -1.8, 2, 3.6, 2.8, 1.2);
      loop('#1c130a40', 1.1, 0.7);
      loop('#3d434b', 1.05, 0);
      loop('#b7bfc8', 0.65, -0.05);
      loop('#ffffff', 0.22, -0.14);
    });
}

function paintTerrain(pen: Pen, { mountains, lakes }: Pick<Page, 'mountains' | 'lakes'>): void {
  upright(pen, (turn) => {
    lakes.forEach((lake, index) => paintLake(pen, cornersOf(lake).map(turn), index));
    for (const mountain of mountains) paintHill(pen, cornersOf(mountain).map(turn));
  });
}

/** The circle that a party is played in, drawn twice with compasses, and shaded outside. */
function paintArena(pen: Pen, radius: number): void {
  const circle = (size: number): Point[] => range(0, 361, 4).map((way) => advance(PAGE_CENTRE, way, size));
  const shading = range(0, 360, 2).map((way) => [
    advance(PAGE_CENTRE, way, radius),
    advance(PAGE_CENTRE, way + 2, radius + 2.5),
  ]);
  pencilLines(pen, shading, { width: 0.3, alpha: 0.5 });
  pencilLines(pen, [circle(radius), circle(radius + 0.2)], { width: 0.7 });
}

export function paintNotebook(pen: Pen, page: Page, arena?: number): void {
  paintCover(pen);
  paintSheet(pen);
  paintCurl(pen);
  paintWire(pen);
  if (arena) paintArena(pen, arena);
  paintTerrain(pen, page);
}
