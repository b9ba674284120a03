import type { Flag } from '../../../solo/lesson';
import { killing, losing, within, type Campaign, type Mission } from '../../../solo/mission';
import { rules } from '../rules/rules';
import type { Options, Types } from '../rules/state';
import { piecesOf } from './pieces';
import { sketch } from './sketch';

type Tank = readonly [level: number, revivals: number];

const tanks = (...seats: readonly Tank[]): Partial<Options> => ({
  handicaps: seats.map(([level, revivals]) => ({ level, revivals })),
});
const flagOn = (x: number, y: number): Flag => ({ x, y, radius: 0 });

const missions = (): Mission<Types>[] => [
  {
    id: 'blind-side',
    position: sketch(
      '1..%../.~..../...#../..#.../....~./..%..2/base 2 facing south',
      2,
      tanks([1, 2], [1, 0]),
    ),
    others: ['dozy'],
    objective: { type: 'destroy' },
    turns: 14,
    feats: [losing(0), within(4)],
  },
  {
    id: 'long-shot',
    position: sketch(
      '....~~../1...~~../.#..~~.2/....~~../....~~../npc d1 level 1 facing west/npc b5 level 1 facing north',
      3,
      tanks([1, 1], [1, 0]),
    ),
    others: ['fidgety'],
    objective: { type: 'destroy' },
    turns: 26,
    feats: [losing(0), within(8)],
  },
  {
    id: 'bridge',
    position: sketch('..~~~..../..~~~.~../.1....~.2/..~~~.~../..~~~..../base 1 facing east', 2, {
      die: 4,
      ...tanks([2, 1], [3, 4]),
    }),
    others: ['headlong'],
    objective: { type: 'hold', flag: flagOn(0, 2) },
    turns: 10,
    feats: [losing(0), killing(2)],
  },
  {
    id: 'thin-ice',
    position: sketch('1..***../.@.**~*./..*****./.****.../.*~**.@./..***..2', 3, tanks([2, 2], [2, 1])),
    others: ['showy'],
    objective: { type: 'destroy' },
    turns: 20,
    feats: [losing(0), within(10)],
  },
  {
    id: 'convoy',
    position: sketch(
      '3..~~...~~./.~.~~.~..../.~.......~./1..~~.~.~~./...~~...2../npc e3 level 2 facing east',
      2,
      { die: 4, teams: [0, 1, 0], ...tanks([2, 1], [2, 1], [1, 0]) },
    ),
    others: ['prowling', 'courier'],
    objective: { type: 'escort', piece: 2, flag: flagOn(10, 0) },
    turns: 18,
    feats: [losing(0), within(11)],
  },
  {
    id: 'hounds',
    position: sketch('2..%...3/.@...@../...~..%./.%..@.../..@...~./...1....', 4, {
      teams: [0, 1, 1],
      ...tanks([2, 0], [2, 2], [2, 2]),
    }),
    others: ['savage', 'savage'],
    objective: { type: 'survive' },
    turns: 10,
    feats: [killing(1), killing(2)],
  },
  {
    id: 'keep',
    position: sketch(
      '.#...~.##./.#.%...#../...~~..##./1..~~..2../.@....%.../headquarters 1 at a1/headquarters 2 at i2',
      3,
      { goal: 'headquarters', ...tanks([2, 1], [3, 3]) },
    ),
    others: ['watchful'],
    objective: { type: 'destroy' },
    turns: 9,
    feats: [losing(0), within(7)],
  },
  {
    id: 'marshal',
    position: sketch(
      '1..%..../.#..@.~./...*..../.~.**.#./....*.../.#.@..%./.......2/npc h1 level 1 facing west/npc a7 level 1 facing east',
      4,
      tanks([1, 1], [3, 1]),
    ),
    others: ['masterly'],
    objective: { type: 'destroy' },
    turns: 20,
    feats: [losing(0), within(16)],
  },
];

export const campaign: Campaign<Types> = {
  rules,
  missions,
  pieces: piecesOf,
};
