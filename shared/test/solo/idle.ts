import { minBy } from '@tabletop-tanks/shared/basics/lists';
import { readyTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { driveTo, legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { cellDistance } from '@tabletop-tanks/shared/games/table-tank/rules/grid';

/** The nearest that each game's rules come to a pass. */
export const IDLE = {
  'pencil-battle': (state) => ({ type: 'shoot', tank: readyTanks(state)[0], direction: 180, power: 0 }),
  'tank-wars': () => ({ type: 'end-turn' }),
  'table-tank': (state) =>
    driveTo(minBy(legalDestinations(state), ({ cell }) => cellDistance(cell, state.bases[0].cell))),
};
