import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Design } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import type { State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { sum } from 'es-toolkit';
import { scaled } from '../../../board/art/model';
import { paintModels } from '../../../board/art/paint-model';
import { centredBox, type Art } from '../../../ui/canvas';
import { themeOf } from './scenery';
import { paintFelt, tableArt } from './table';
import { lengthOfModel, tankModel, wreckFigure } from './tank';

/** In a picture of the whole table, a tank is drawn at least this many inches long. */
const SHORTEST_ON_TABLE = 3;

/** Draws tanks side by side at the same scale, for the army picker and the garage. */
export function paradeArt(tanks: readonly Design[], seat: Seat, aspect: number): Art {
  const widths = tanks.map((design) => 1.1 * lengthOfModel(design) + 0.2);
  const height = Math.max(Math.max(1.9, ...widths) * 1.25, (sum(widths) + 1) / aspect);
  const box = centredBox(height * aspect, height);
  return {
    box,
    paint(pen) {
      paintFelt(pen, box, themeOf({}).felt);
      const row = tanks.map((design, index) => ({
        x: sum(widths.slice(0, index)) + ((widths[index] ?? 0) - sum(widths)) / 2,
        y: 0.14 * lengthOfModel(design),
        heading: tanks.length > 1 ? 55 : 25,
        model: tankModel({ design, seat }),
      }));
      paintModels(pen, row);
    },
  };
}

export function battleArt({ options, tanks }: State): Art {
  const pieces = tanks
    .filter(({ status }) => status === 'alive' || status === 'wreck')
    .map((tank) => ({
      ...tank.pose,
      get model() {
        const model = tank.status === 'alive' ? tankModel(tank) : wreckFigure(tank).model();
        return scaled(model, Math.max(1, SHORTEST_ON_TABLE / lengthOfModel(tank.design)));
      },
    }));
  return tableArt(options.map, objectivesOf(options), pieces, options.arena);
}
