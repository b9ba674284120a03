import { TABLE, TABLE_CENTRE, type BattleTable } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { POINTS } from '@tabletop-tanks/shared/games/tank-wars/party/rules';
import type { Outline } from '@tabletop-tanks/shared/geometry/outline';
import { advance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { Circle } from '@tabletop-tanks/shared/geometry/shape';
import { once, range } from 'es-toolkit';
import { boxAround } from '../../../board/art/faces';
import { mix, tone } from '../../../board/art/light';
import { paintModels, paintParts, paintShadow, type Placed } from '../../../board/art/paint-model';
import {
  disc,
  fillBox,
  label,
  paintCanvas,
  seededRandom,
  stroke,
  trace,
  withTransform,
  type Art,
  type Box,
  type Pen,
} from '../../../ui/canvas';
import { paintCloth } from './cloth';
import { sceneryOf, themeOf } from './scenery';

/** How sharply a scene paints the table. */
export const PIXELS_PER_INCH = 40;
const RIM = 1.1;
export const TABLE_BOX: Box = {
  x: -RIM,
  y: -RIM,
  width: TABLE.width + 2 * RIM,
  height: TABLE.height + 2 * RIM,
};
const FELT_BOX: Box = { x: 0, y: 0, ...TABLE };

/** The box of a table, which is round if it has the radius `arena`. */
export function boxOfTable(arena?: number): Box {
  return arena === undefined ? TABLE_BOX : boxAround([TABLE_CENTRE], arena + RIM);
}

/** The bands of the wooden tray, each with its distance from the outer edge. */
const WOOD = [
  [0, '#2b180b'],
  [0.07, '#9a6535'],
  [0.2, '#74461f'],
  [0.82, '#8d5a2d'],
  [0.95, '#3a200d'],
] as const;
const CHALK = '#f4f1e4';
const BRASS = '#e8c987';
/** The felt's fibres repeat every `inches`. */
const NAP = { inches: 6, pixels: 240 };

type Table = Pick<BattleTable, 'obstacles'> & Partial<BattleTable>;

const napTile = once(() =>
  paintCanvas({ x: 0, y: 0, width: NAP.pixels, height: NAP.pixels }, 1, (pen) => {
    const random = seededRandom(2);
    for (const ink of ['#ffffe012', '#00200c17']) {
      pen.strokeStyle = ink;
      for (let layer = 0; layer < 4; layer++) {
        pen.beginPath();
        for (let fibre = 0; fibre < 700; fibre++) {
          const [x, y] = [random() * NAP.pixels, random() * NAP.pixels];
          pen.moveTo(x, y);
          pen.lineTo(x + 6 * random() - 3, y + 6 * random() - 3);
        }
        pen.stroke();
      }
    }
  }),
);

/** Paints felt in a pool of lamplight. */
export function paintFelt(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  const [middleX, middleY] = [x + 0.47 * width, y + 0.46 * height];
  const light = pen.createRadialGradient(
    middleX,
    middleY,
    0,
    middleX,
    middleY,
    0.56 * Math.hypot(width, height),
  );
  light.addColorStop(0, mix(colour, '#f4e87c', 0.3));
  light.addColorStop(0.42, mix(colour, '#f4e87c', 0.1));
  light.addColorStop(1, tone(colour, -0.3));
  pen.fillStyle = light;
  pen.fillRect(x, y, width, height);
  const nap = pen.createPattern(napTile(), 'repeat');
  nap?.setTransform(new DOMMatrix().scale(NAP.inches / NAP.pixels));
  pen.fillStyle = nap ?? 'transparent';
  pen.fillRect(x, y, width, height);
}

/** Paints the wooden tray round the felt, with a scale of inches, and the shade in its corners. */
function paintRim(pen: Pen): void {
  const { x, y, width, height } = TABLE_BOX;
  for (const [inset, colour] of WOOD)
    fillBox(pen, colour, x + inset, y + inset, width - 2 * inset, height - 2 * inset, 0.9 - 0.8 * inset);
  for (const inch of range(1, TABLE.width)) {
    const ticks = [
      [
        { x: inch, y: -0.18 },
        { x: inch, y: -0.36 },
      ],
      ...(inch < TABLE.height
        ? [
            [
              { x: -0.18, y: inch },
              { x: -0.36, y: inch },
            ],
          ]
        : []),
    ];
    for (const tick of ticks) stroke(pen, BRASS, 0.04, tick);
    if (inch % 6 > 0) continue;
    label(pen, String(inch), inch, -0.64, 0.5, BRASS);
    if (inch < TABLE.height) label(pen, String(inch), -0.66, inch, 0.5, BRASS);
  }
}

function paintRoundRim(pen: Pen, arena: number): void {
  for (const [inset, colour] of WOOD) disc(pen, colour, TABLE_CENTRE.x, TABLE_CENTRE.y, arena + RIM - inset);
  for (const way of range(0, 360, 5))
    stroke(
      pen,
      BRASS,
      0.05,
      [0.2, way % 30 ? 0.4 : 0.75].map((out) => advance(TABLE_CENTRE, way, arena + out)),
    );
}

function paintGround(pen: Pen, table: Table, arena?: number): void {
  const edge = (inset: number): Path2D => {
    const path = new Path2D();
    if (arena === undefined) path.rect(inset, inset, TABLE.width - 2 * inset, TABLE.height - 2 * inset);
    else path.arc(TABLE_CENTRE.x, TABLE_CENTRE.y, arena - inset, 0, 2 * Math.PI);
    return path;
  };
  pen.save();
  pen.clip(edge(0));
  paintFelt(pen, arena === undefined ? FELT_BOX : boxOfTable(arena), themeOf(table).felt);
  paintCloth(pen);
  pen.strokeStyle = '#00140a1c';
  for (const width of [0.3, 0.7, 1.2]) {
    pen.lineWidth = width;
    pen.stroke(edge(0));
  }
  pen.setLineDash([0.3, 0.25]);
  pen.strokeStyle = '#fff8d040';
  pen.lineWidth = 0.05;
  pen.stroke(edge(0.55));
  pen.restore();
}

function paintObjective(pen: Pen, { centre, radius }: Circle, number: number): void {
  disc(pen, '#ffffff1c', centre.x, centre.y, radius);
  pen.strokeStyle = CHALK;
  pen.lineWidth = 0.16;
  pen.stroke();
  // The number stays the right way up on the screen.
  const { a, b } = pen.getTransform();
  withTransform(pen, centre, -Math.atan2(b, a), () =>
    label(pen, String(number), 0, radius * 0.45, radius * 0.6, '#ffffff70'),
  );
}

/** A table's only objective: the hill, or a party's ring. */
function paintRing(pen: Pen, { centre, radius }: Circle): void {
  disc(pen, '#ffe27a50', centre.x, centre.y, radius);
  [pen.strokeStyle, pen.lineWidth] = ['#ffe27a', 0.25];
  pen.stroke();
}

/** Paints all that is flat: the tray, the felt, the obstacles' plates, and the shadows of what stands on them. */
export function paintTableTop(pen: Pen, table: Table, objectives: readonly Circle[], arena?: number): void {
  const scenery = sceneryOf(table);
  if (arena === undefined) paintRim(pen);
  else paintRoundRim(pen, arena);
  paintGround(pen, table, arena);
  objectives.forEach((place, index) =>
    objectives.length > 1 ? paintObjective(pen, place, index + 1) : paintRing(pen, place),
  );
  if (arena !== undefined)
    for (const { centre, radius } of objectives)
      label(pen, `+${POINTS.ring}`, centre.x, centre.y + 0.05 * radius, radius, CHALK);
  paintModels(
    pen,
    scenery.map(({ plate }) => ({ x: 0, y: 0, model: plate })),
  );
  paintModels(
    pen,
    scenery.flatMap(({ props }) => props),
    [paintShadow],
  );
}

export function tableArt(
  table: Table,
  objectives: readonly Circle[] = [],
  tanks: readonly Placed[] = [],
  arena?: number,
): Art {
  return {
    box: boxOfTable(arena),
    paint(pen) {
      paintTableTop(pen, table, objectives, arena);
      paintModels(pen, tanks, [paintShadow]);
      paintModels(pen, [...sceneryOf(table).flatMap(({ props }) => props), ...tanks], [paintParts]);
    },
  };
}

/** One obstacle with its scenery, in a square of this size round the origin. */
export function obstacleArt(outline: Outline, size: number): Art {
  return {
    box: { x: -size / 2, y: -0.58 * size, width: size, height: size },
    paint(pen) {
      for (const { plate, props } of sceneryOf({ obstacles: [outline] })) {
        paintParts(pen, plate);
        paintModels(pen, props, [paintParts]);
      }
    },
  };
}

/** Paints the area that an enemy can attack, with a bright edge. It is opaque, so that overlaps do not darken. */
export function paintZone(pen: Pen, outlines: readonly (readonly Point[])[]): void {
  pen.beginPath();
  pen.rect(0, 0, TABLE.width, TABLE.height);
  pen.clip();
  for (const outline of outlines) stroke(pen, '#ffe3d6', 0.5, [...outline, ...outline.slice(0, 1)]);
  pen.fillStyle = '#d61f0a';
  for (const outline of outlines) {
    trace(pen, outline);
    pen.fill();
  }
}
