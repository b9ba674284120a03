import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import type { State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { toRadians } from '@tabletop-tanks/shared/geometry/point';
import { sum } from 'es-toolkit';
import { centredBox, fillBox, withTransform, type Art } from '../../../ui/canvas';
import { tableArt } from './table';
import { lengthOfModel, paintTank } from './tank';

/** Draws tanks side by side at the same scale, for the army picker and the garage. */
export function paradeArt(tanks: readonly Design[], seat: Seat, aspect: number): Art {
  const widths = tanks.map((design) => lengthOfModel(design) + 0.4);
  const height = Math.max(Math.max(2.4, ...widths) * 1.35, (sum(widths) + 1) / aspect);
  const box = centredBox(height * aspect, height);
  return {
    box,
    paint(pen) {
      fillBox(pen, '#3c7c50', box.x, box.y, box.width, box.height, height / 12);
      tanks.forEach((design, index) => {
        const x = sum(widths.slice(0, index)) + lengthOfModel(design) / 2 + 0.2 - sum(widths) / 2;
        withTransform(pen, { x, y: height * 0.02 }, -Math.PI / 2, () => paintTank(pen, design, seat));
      });
    },
  };
}

export function battleArt({ options, tanks }: State): Art {
  const table = tableArt(options.map, objectivesOf(options));
  return {
    box: table.box,
    paint(pen) {
      table.paint(pen);
      for (const { pose, design, seat, status } of tanks) {
        if (status === 'alive')
          withTransform(pen, pose, toRadians(pose.heading), () => paintTank(pen, design, seat));
      }
    },
  };
}
