import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';

/** The cells that the camera keeps in view: the players' tanks, the objectives, and as far as the roll reaches. */
export function cellsToFrame(
  { players, headquarters = [], active, steps, outcome }: State,
  flag?: Cell,
): Cell[] {
  const mover = at(players, active).cell;
  const corners =
    mover && !outcome ? [-steps, steps].map((far) => ({ x: mover.x + far, y: mover.y + far })) : [];
  return [
    ...[...players, ...headquarters].flatMap(({ cell }) => cell ?? []),
    ...(flag ? [flag] : []),
    ...corners,
  ];
}
