import { bunkerOf, SIDES, TANK_WIDTH, type State } from '@tabletop-tanks/shared/games/pencil-battle';
import type { Disc } from '../../board/stage';

/** The areas covered by living tanks and by bunkers, with some padding. */
export function piecesOf({ tanks, options }: State): Disc[] {
  const bunkers = SIDES.flatMap((side) => bunkerOf(options, side) ?? []);
  return [
    ...tanks.filter(({ alive }) => alive).map(({ at }) => ({ ...at, radius: TANK_WIDTH })),
    ...bunkers.map(({ centre, radius }) => ({ ...centre, radius: radius * 1.5 })),
  ];
}
