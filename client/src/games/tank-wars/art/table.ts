import { TABLE, TABLE_CENTRE, type BattleTable } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { cornersOf, type Outline } from '@tabletop-tanks/shared/geometry/outline';
import { advance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance, type Circle } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import {
  disc,
  fillBox,
  label,
  seededRandom,
  stroke,
  trace,
  withTransform,
  type Art,
  type Box,
  type Pen,
} from '../../../ui/canvas';
import { paintStud } from './bricks';

const RIM = 1.1;
export const TABLE_BOX: Box = {
  x: -RIM,
  y: -RIM,
  width: TABLE.width + 2 * RIM,
  height: TABLE.height + 2 * RIM,
};

const CHALK = '#f4f1e4';
const STUD_PITCH = 0.8;
const STONE = { colour: '#d5c49a', dark: '#93825a', light: '#f0e4c3' };

function paintFelt(pen: Pen): void {
  const { x, y } = TABLE_CENTRE;
  const light = pen.createRadialGradient(x, y, 4, x, y, 32);
  light.addColorStop(0, '#468a58');
  light.addColorStop(1, '#2f6844');
  pen.fillStyle = light;
  pen.fillRect(0, 0, TABLE.width, TABLE.height);
  const random = seededRandom(2);
  for (let fibre = 0; fibre < 9000; fibre++) {
    pen.fillStyle = fibre % 2 ? '#ffffff0d' : '#00000012';
    pen.fillRect(
      random() * (TABLE.width - 0.2),
      random() * (TABLE.height - 0.2),
      0.04 + random() * 0.16,
      0.04 + random() * 0.12,
    );
  }
}

function paintRim(pen: Pen): void {
  fillBox(pen, '#4b301a', TABLE_BOX.x, TABLE_BOX.y, TABLE_BOX.width, TABLE_BOX.height, 0.7);
  for (const x of range(TABLE.width + 1))
    stroke(pen, '#d9b77c', 0.05, [
      { x, y: 0 },
      { x, y: -0.28 },
    ]);
  for (const y of range(TABLE.height + 1))
    stroke(pen, '#d9b77c', 0.05, [
      { x: 0, y },
      { x: -0.28, y },
    ]);
  for (let inch = 6; inch < TABLE.width; inch += 6) label(pen, String(inch), inch, -0.66, 0.6, '#d9b77c');
  for (let inch = 6; inch < TABLE.height; inch += 6) label(pen, String(inch), -0.68, inch, 0.6, '#d9b77c');
}

function paintObstacle(pen: Pen, outline: Outline): void {
  const shape = polygonOf(outline);
  const fill = (colour: string): void => {
    pen.fillStyle = colour;
    trace(pen, cornersOf(outline));
    pen.closePath();
    pen.fill();
  };
  withTransform(pen, { x: 0.22, y: 0.28 }, 0, () => fill('#00000040'));
  fill(STONE.colour);
  pen.save();
  pen.clip();
  pen.strokeStyle = STONE.dark;
  pen.lineWidth = 0.24;
  pen.stroke();
  pen.restore();
  const steps = Math.ceil(shape.radius / STUD_PITCH);
  const offsets = range(2 * steps).map((step) => (step - steps + 0.5) * STUD_PITCH);
  for (const { x, y } of offsets.flatMap((dx) =>
    offsets.map((dy) => ({ x: shape.centre.x + dx, y: shape.centre.y + dy })),
  )) {
    if (signedDistance(shape, { x, y }) < -0.34) paintStud(pen, STONE, x, y, 0.23);
  }
}

function paintObjective(pen: Pen, { centre, radius }: Circle, number: number): void {
  disc(pen, '#ffffff24', centre.x, centre.y, radius);
  stroke(
    pen,
    CHALK,
    0.2,
    range(0, 365, 5).map((way) => advance(centre, way, radius)),
  );
  label(pen, String(number), centre.x, centre.y, radius, '#ffffff70');
}

export function tableArt(
  { obstacles }: Pick<BattleTable, 'obstacles'>,
  objectives: readonly Circle[] = [],
): Art {
  return {
    box: TABLE_BOX,
    paint(pen) {
      paintRim(pen);
      paintFelt(pen);
      objectives.forEach((place, index) => paintObjective(pen, place, index + 1));
      for (const outline of obstacles) paintObstacle(pen, outline);
    },
  };
}

/** Paints an enemy's attack zone. Opaque, so that overlaps do not darken, and striped, so as not to rely on colour. */
export function paintZone(pen: Pen, outlines: readonly (readonly Point[])[]): void {
  pen.beginPath();
  pen.rect(0, 0, TABLE.width, TABLE.height);
  pen.clip();
  pen.fillStyle = '#ff3b24';
  for (const outline of outlines) {
    trace(pen, outline);
    pen.fill();
  }
  pen.globalCompositeOperation = 'source-atop';
  for (let x = 0; x < TABLE.width + TABLE.height; x += 1.5)
    stroke(pen, '#7d0f00', 0.35, [
      { x, y: 0 },
      { x: x - TABLE.height, y: TABLE.height },
    ]);
}
