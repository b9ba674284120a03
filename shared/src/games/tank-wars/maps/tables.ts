import { halfTurned, parseOutline, type Outline } from '../../../geometry/outline';
import { TABLE, tableSchema, type BattleTable } from './table';

// The built-in maps. Each is symmetric about both axes, so no starting zone has an advantage.
const once = (text: string): Outline[] => [parseOutline(text)];
const twice = (text: string): Outline[] =>
  once(text).flatMap((outline) => [outline, halfTurned(outline, TABLE)]);
const fourTimes = (text: string): Outline[] =>
  twice(text).flatMap((outline) => [outline, outline.map(([x, y]) => [TABLE.width - x, y] as const)]);

const table = (name: string, ...obstacles: Outline[][]): BattleTable => ({
  ...tableSchema.parse({ name }),
  obstacles: obstacles.flat(),
});

export const TABLES: Readonly<Record<string, BattleTable>> = {
  outpost: table(
    'Outpost',
    once('22,15.5 26,15.5 26,20.5 22,20.5'),
    fourTimes('15,7 19,7 19,9 17,9 17,11 15,11'),
  ),
  prairie: table('Prairie', twice('22,8 23,6.5 25,6.5 26,8 25,9.5 23,9.5')),
  'old-town': table(
    'Old Town',
    fourTimes('15,5 20,5 20,10 15,10'),
    twice('13,16 17,16 17,20 13,20'),
    once('24,15.5 26.5,18 24,20.5 21.5,18'),
  ),
  'the-wall': table(
    'The Wall',
    twice('23,0 25,0 25,4 23,4'),
    twice('23,10 25,10 25,15 23,15'),
    twice('14,15 15.5,15 15.5,21 14,21'),
  ),
  quarry: table(
    'Quarry',
    fourTimes('15,11 17,8.5 20,9 20.5,12 17.5,13.5'),
    twice('22,0 26,0 25.5,2.5 24,3.5 22.5,2.5'),
  ),
};
