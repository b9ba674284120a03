import { PAGE, type Page } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { cornersOf, type Outline } from '@tabletop-tanks/shared/geometry/outline';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import { disc, fillBox, seededRandom, stroke, trace, type Box, type Pen } from '../../../ui/canvas';
import { closed, hatch, pencilLine } from './graphite';

export const PAPER = '#fcfaf1';
export const PAGE_BOX: Box = { x: 0, y: 0, ...PAGE };
export const RULE_SPACING = 8;
export const MARGIN_LINE = 24;

const WATER = '#3b86c4';

export function paintPaper(pen: Pen, { mountains, lakes }: Page): void {
  fillBox(pen, PAPER, 0, 0, PAGE.width, PAGE.height);
  const random = seededRandom(1);
  for (let smudge = 0; smudge < 14; smudge++) {
    const [x, y, radius] = [random() * PAGE.width, random() * PAGE.height, 12 + random() * 30];
    const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
    fade.addColorStop(0, '#6b65500b');
    fade.addColorStop(1, '#6b655000');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, PAGE.width, PAGE.height);
  }
  for (let y = 2 * RULE_SPACING; y < PAGE.height - 2; y += RULE_SPACING)
    stroke(pen, '#8db4dd88', 0.22, [
      { x: 0, y },
      { x: PAGE.width, y },
    ]);
  stroke(pen, '#e5808099', 0.3, [
    { x: MARGIN_LINE, y: 0 },
    { x: MARGIN_LINE, y: PAGE.height },
  ]);
  for (const y of [36, 180]) {
    disc(pen, '#cfc6ad', 8, y, 2.9);
    disc(pen, '#e9e2cd', 8.2, y + 0.4, 2.5);
  }
  for (const lake of lakes) paintLake(pen, lake);
  for (const mountain of mountains) paintMountain(pen, mountain);
}

/** A jittered grid of points at least `inset` inside the outline, from top to bottom. */
function spotsWithin(outline: Outline, spacing: number, inset: number): Point[] {
  const shape = polygonOf(outline);
  const random = seededRandom(shape.centre.x);
  const steps = range(Math.ceil((2 * shape.radius) / spacing) * 2);
  return steps
    .flatMap((row) =>
      steps.map((column) => ({
        x: shape.centre.x - shape.radius + (column + (row % 2) / 2 + random() * 0.3) * spacing,
        y: shape.centre.y - shape.radius + (row * 0.7 + random() * 0.2) * spacing,
      })),
    )
    .filter((spot) => signedDistance(shape, spot) < -inset);
}

function paintLake(pen: Pen, outline: Outline): void {
  const rim = closed(cornersOf(outline));
  hatch(pen, rim, 0.8, { colour: WATER, width: 0.9, alpha: 0.26 });
  pencilLine(pen, rim, { colour: '#245f94', width: 0.55, shake: 0.2 });
  for (const { x, y } of spotsWithin(outline, 10, 4)) {
    pencilLine(
      pen,
      range(13).map((step) => ({
        x: x - 3 + step / 2,
        y: y - Math.abs(Math.sin((step * Math.PI) / 6)) * -0.9,
      })),
      { colour: '#245f94', width: 0.35 },
    );
  }
}

function paintMountain(pen: Pen, outline: Outline): void {
  const rim = closed(cornersOf(outline));
  hatch(pen, rim, 1, { colour: '#7d6a4c', width: 0.8, alpha: 0.3 });
  pencilLine(pen, rim, { width: 0.55, shake: 0.2 });
  pencilLine(pen, rim.toReversed().slice(1), { width: 0.3, alpha: 0.4, shake: 0.45 });
  for (const { x, y } of spotsWithin(outline, 8.5, 3.8)) {
    const [left, top, right] = [
      { x: x - 3.8, y: y + 2.4 },
      { x: x + 0.2, y: y - 3.6 },
      { x: x + 3.8, y: y + 2.4 },
    ];
    pen.fillStyle = `${PAPER}c0`;
    trace(pen, [left, top, right]);
    pen.fill();
    hatch(pen, [top, right, { x: x + 0.6, y: y + 2.2 }], 0.6, { width: 0.3, alpha: 0.7 });
    pencilLine(pen, [left, top, right], { width: 0.42, shake: 0.15 });
  }
}
