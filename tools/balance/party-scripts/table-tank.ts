import { maxBy } from '@tabletop-tanks/shared/basics/lists';
import type { Bot } from '@tabletop-tanks/shared/engine/bot';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { ratePositions, type RatedPosition } from '@tabletop-tanks/shared/games/table-tank/party/tactics';
import { driveTo } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { cellDistance } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { scriptsFor } from './scripts';

const by =
  (score: (position: RatedPosition) => number): Bot<Types>['chooseIntent'] =>
  (state, seat) =>
    driveTo(maxBy(ratePositions(state, seat), score));

/** Every order drives and fires, so the camper keeps as near to one corner as it can, and takes its best shot from there. */
export const tableTankScripts = scriptsFor(
  tableTank,
  {
    shooter: by(({ gain }) => gain),
    runner: by(({ danger }) => -danger),
    camper: by(({ cell, gain }) => gain - 10 * cellDistance(cell, { x: 0, y: 0 })),
  },
  ({ type }) => type === 'destroyed',
);
