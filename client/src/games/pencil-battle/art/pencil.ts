import type { Pencil } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { fillBox, trace, type Art, type Pen } from '../../../ui/canvas';

const LOOKS: Readonly<Record<Pencil, { readonly length: number; readonly faces: readonly string[] }>> = {
  stub: { length: 38, faces: ['#6fc08a', '#3f9b62', '#2a7448'] },
  standard: { length: 56, faces: ['#ffd95c', '#f2b632', '#cf9216'] },
  long: { length: 76, faces: ['#5a6b93', '#39486b', '#252f49'] },
};

function cone(pen: Pen, colour: string, length: number, halfWidth: number): void {
  pen.fillStyle = colour;
  trace(pen, [
    { x: 0, y: 0 },
    { x: length, y: -halfWidth },
    { x: length, y: halfWidth },
  ]);
  pen.fill();
}

/** The tip is at the origin, and the pencil extends to the right. */
export function pencilArt(pencil: Pencil): Art {
  const { length, faces } = LOOKS[pencil];
  return {
    box: { x: -1, y: -4, width: 78, height: 8 },
    paint(pen) {
      cone(pen, '#ecd0a2', 11.2, 3);
      cone(pen, '#34343c', 3.8, 1.02);
      faces.forEach((colour, face) => fillBox(pen, colour, 11, -3 + face * 2, length - 20, 2.02));
      fillBox(pen, '#ec8f96', length - 7, -2.8, 7, 5.6, 1.6);
      fillBox(pen, '#b9bec4', length - 9.5, -3.1, 5, 6.2, 0.4);
      for (const x of [8.6, 6]) fillBox(pen, '#858b92', length - x, -3.1, 0.5, 6.2);
    },
  };
}
