import type { Point } from '@tabletop-tanks/shared';
import { TABLE } from '@tabletop-tanks/shared/games/tank-wars';
import { stroke, trace, type Pen } from '../../../board/art';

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
