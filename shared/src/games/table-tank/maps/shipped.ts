import type { Options } from '../rules/state';
import { MAP_VERSION } from './map-lines';

export interface ShippedMap {
  readonly id: string;
  readonly text: string;
}

function shipped(name: string, lines: string): ShippedMap {
  return {
    id: name.toLowerCase().replaceAll(' ', '-'),
    text: `version: ${MAP_VERSION}\nname: ${name}\n${lines.trim().replace(/^ +/gm, '')}\n`,
  };
}

export function defaultMapId(
  seatCount: number,
  { goal, teams, level = 1, crates }: Partial<Pick<Options, 'goal' | 'teams' | 'level' | 'crates'>>,
): string {
  // Two Keeps has bases 1 and 3 at one end and 2 and 4 at the other, so it suits only those teams.
  const isOddAgainstEven = teams?.every((side, seat) => side === teams[seat % 2]);
  if (goal === 'headquarters')
    return seatCount === 2 ? 'two-forts' : isOddAgainstEven ? 'two-keeps' : 'four-towers';
  // Longer guns bring the fight forward only on open ground.
  if (level > 1) return seatCount === 3 ? 'trident' : seatCount === 4 ? 'roundabout' : 'paddock';
  return seatCount === 3
    ? 'three-fields'
    : seatCount === 4
      ? 'pinwheel'
      : crates
        ? 'back-garden'
        : 'millpond';
}

// Two-player maps have 180° symmetry, and four-player maps 90°. A square grid has no 120° symmetry,
// so three-player maps are mirrored and then balanced with `simulate`.
export const MAPS: readonly ShippedMap[] = [
  shipped(
    'Matchbox',
    `
    1 . . .
    . # * .
    . * # .
    . . . 2`,
  ),
  shipped(
    'Paddock',
    `
    % . 1 . . #
    . . . * . .
    . . . . . .
    . . . . . .
    . . * . . .
    # . . 2 . %`,
  ),
  shipped(
    'Back Garden',
    `
    1 . . % . .
    . # . . # .
    . . ~ * . %
    % . * ~ . .
    . # . . # .
    . . % . . 2`,
  ),
  shipped(
    'Millpond',
    `
    1 . . # . . %
    . . . # . . .
    % # . * . @ .
    . . ~ ~ ~ . .
    . @ . * . # %
    . . . # . . .
    % . . # . . 2
    npc f1 level 1 facing south
    npc b7 level 1 facing north`,
  ),
  shipped(
    'Frozen Ford',
    `
    . . % . ~ . . # .
    . # . * * * . . .
    . . . . ~ . @ . %
    1 . # . # . # . 2
    % . @ . ~ . . . .
    . . . * * * . # .
    . # . . ~ . % . .
    npc f1 level 2 facing south
    npc d7 level 2 facing north`,
  ),
  shipped(
    'Brickworks',
    `
    . . . # . 1 . # . . .
    . @ . # . . . . . % .
    . . . # # . # # . % .
    # # . . . . . . . . .
    . . . ~ ~ # * @ . # .
    . % . . * # * . . % .
    . # . @ * # ~ ~ . . .
    . . . . . . . . . # #
    . % . # # . # # . . .
    . % . . . . . # . @ .
    . . . # . 2 . # . . .
    npc a3 level 1 facing east
    npc k9 level 1 facing west
    npc k4 level 2 facing west
    npc a8 level 2 facing east`,
  ),
  shipped(
    'Trident',
    `
    % . # . %
    1 . . . 2
    . . * . .
    . . . . .
    . . . . .
    % # 3 # %`,
  ),
  shipped(
    'Three Fields',
    `
    . . . % . . .
    1 . # . # . 2
    . * . . . * .
    . . . ~ . . .
    % # . . . # %
    . . . . . . .
    . . ~ 3 ~ . .`,
  ),
  shipped(
    'Delta',
    `
    % . . ~ 3 ~ . . %
    . . # . . . # . .
    . . . * # * . . .
    . ~ . . . . . ~ .
    . ~ . % @ % . ~ .
    . . . . . . . . .
    . # . . ~ . . # .
    1 . . . ~ . . . 2
    % . . . ~ . . . %`,
  ),
  shipped(
    'Roundabout',
    `
    # 1 . . % #
    % . . . . 3
    . . * * . .
    . . * * . .
    4 . . . . %
    # % . . 2 #`,
  ),
  shipped(
    'Pinwheel',
    `
    1 . . # . . % . 3
    . . . # . . . . .
    % . . . * . . . .
    . . . ~ . ~ . # #
    . . * . . . * . .
    # # . ~ . ~ . . .
    . . . . * . . . %
    . . . . . # . . .
    4 . % . . # . . 2
    base 3 facing west
    base 4 facing east`,
  ),
  shipped(
    'Citadel',
    `
    1 . . . # . . . % . . . 3
    . . % . # . ~ . . . . . .
    . . . . . . ~ . * * . % .
    . . * @ # # . # # @ . . .
    % . * # . . . . . # . # #
    . . . # . % . % . # . . .
    . ~ ~ . . . @ . . . ~ ~ .
    . . . # . % . % . # . . .
    # # . # . . . . . # * . %
    . . . @ # # . # # @ * . .
    . % . * * . ~ . . . . . .
    . . . . . . ~ . # . % . .
    4 . . . % . . . # . . . 2
    base 3 facing west
    base 4 facing east
    npc f1 level 1 facing south
    npc m6 level 1 facing west
    npc h13 level 1 facing north
    npc a8 level 1 facing east
    npc e5 level 2 facing east
    npc i5 level 2 facing south
    npc i9 level 2 facing west
    npc e9 level 2 facing north`,
  ),
  shipped(
    'Two Forts',
    `
    . . @ . @ . .
    . 1 # # # . %
    . . . # . . .
    % . . . ~ . .
    . * . . . * .
    . . ~ . . . %
    . . . # . . .
    % . # # # 2 .
    . . @ . @ . .
    headquarters 1 at d1
    headquarters 2 at d9`,
  ),
  shipped(
    'Two Keeps',
    `
    . . . @ . @ . . .
    . . 1 # # # 3 . .
    % . . . # . . . %
    . . . . . . ~ . .
    . * . . . . . * .
    . . ~ . . . . . .
    % . . . # . . . %
    . . 4 # # # 2 . .
    . . . @ . @ . . .
    headquarters 1 at e1
    headquarters 2 at e9`,
  ),
  shipped(
    'Four Towers',
    `
    . # . . % . . # .
    # # . . . . 3 # #
    . 1 . . * . . . .
    . . . ~ . ~ . . .
    % . * . . . * . %
    . . . ~ . ~ . . .
    . . . . * . . 2 .
    # # 4 . . . . # #
    . # . . % . . # .
    headquarters 1 at a1
    headquarters 2 at i9
    headquarters 3 at i1
    headquarters 4 at a9`,
  ),
];
