import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { legalDestinations, stepsFor } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { makeCellName, parseCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { referee } from '../support';

export const { act, refusal, depart } = referee(tableTank);

export const CROSSING = `name: Crossing
1 . . # .
. ~ % # .
. * . . .
. @ . . 2
base 1 facing south
npc c2 level 2 facing south`;

const LETTERS = { n: 'north', e: 'east', s: 'south', w: 'west' };

/** Player 1 to move. Each tank is on its base unless `tanks` says otherwise. */
export function position({ map = CROSSING, roll = 1, tanks = [], ...rest } = {}) {
  const { board, bases, npcs } = unwrap(parseMap(map.replaceAll('/', '\n')));
  const players = bases.map((base, seat) => {
    const { at, ...tank } = tanks[seat] ?? {};
    const facing = map === CROSSING && seat === 1 ? 'north' : base.facing;
    return {
      cell: at ? parseCellName(at) : base.cell,
      facing,
      level: 1,
      revivals: 3,
      out: false,
      quietTurns: 0,
      ...tank,
    };
  });
  const steps = stepsFor(board, players[0].cell, roll);
  return {
    board,
    bases,
    npcs,
    players,
    die: 6,
    mayEndOnStart: false,
    turn: 1,
    active: 0,
    roll,
    steps,
    outcome: null,
    ...rest,
  };
}

/** `drive('sse')` goes south, south, east. */
export const drive = (route, rest = {}) => ({
  type: 'drive',
  route: [...route].map((letter) => LETTERS[letter]),
  ...rest,
});
export const fire = (route, rest = {}) => drive(route, { shoot: true, ...rest });
export const stops = (state) =>
  legalDestinations(state)
    .map(({ cell, facing }) => `${makeCellName(cell)} ${facing}`)
    .sort();
export const whereIs = ({ players }, seat) =>
  players[seat].cell && `${makeCellName(players[seat].cell)} ${players[seat].facing}`;
