import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import { Approaches } from '@tabletop-tanks/shared/games/tank-wars/aids/approach';
import { DOCTRINE_IDS, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import type { Intent, State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { killOdds, puzzlePosition, type PuzzleTank } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { sortBy } from 'es-toolkit';
import { positionsOf, rounded, type Finder, type Found } from './finder';

const MAPS = Object.keys(TABLES);
const BUDGET = 120;
const LEAST_CHANCE = 0.25;
/** No other attack may have more than this share of the best kill chance, so that a player can see which is best. */
const RIVAL_SHARE = 0.75;

interface Plan {
  readonly orders: readonly Intent[];
  readonly chance: number;
}

/** Each tank's best attack on each enemy that it can reach, sorted by the chance of a kill, highest first. */
function plansIn(position: State): Plan[] {
  const plans = livingTanks(position, 0).flatMap((tank) => {
    const approaches = new Approaches(position, tank);
    return livingTanks(position, 1).flatMap((target): Plan[] => {
      const approach = approaches.to(target);
      if (!approach) return [];
      const { route, state, attacks } = approach;
      const drive: Intent[] = route ? [{ type: 'move', tank, path: route.path }] : [];
      const rated = attacks.map((plain): Plan => {
        const attack = { ...plain, rocket: plain.weapon === 'gun' && at(state.tanks, tank).rockets > 0 };
        return { orders: [...drive, attack], chance: killOdds(state, attack) ?? 0 };
      });
      return [maxBy(rated, ({ chance }) => chance)];
    });
  });
  return sortBy(plans, [({ chance }) => -chance]);
}

/** A puzzle is harder if there are more attacks, if the second best is close, or if the best needs a move first. */
function puzzleIn(map: string, played: State): Found[] {
  if (played.tanks.some(({ status, disabled }) => status === 'alive' && disabled)) return [];
  const armies = [played.active, 1 - played.active].map((seat) =>
    livingTanks(played, seat).map((tank): PuzzleTank => {
      const { design, pose, hitPoints, rockets } = at(played.tanks, tank);
      return [design.name, pose.x, pose.y, rounded(pose.heading), hitPoints, rockets];
    }),
  );
  const [first, ...rivals] = plansIn(puzzlePosition(map, armies));
  if (!first || rivals.length < 2 || first.chance < LEAST_CHANCE) return [];
  const closeness = at(rivals, 0).chance / first.chance;
  if (closeness > RIVAL_SHARE) return [];
  const puzzle = { map, armies, best: rounded(first.chance, 3), solution: first.orders };
  return [{ puzzle, hardness: rivals.length / 8 + closeness + first.orders.length / 2 }];
}

export const finder: Finder = {
  game: 'tank-wars',
  find(match) {
    const map = at(MAPS, match % MAPS.length);
    const doctrines = [match, Math.floor(match / DOCTRINE_IDS.length)];
    const armies = doctrines.map((index) =>
      shippedArmy(at(DOCTRINE_IDS, index % DOCTRINE_IDS.length), BUDGET),
    );
    const request = { map, budget: BUDGET, secondWeapon: 'shared' };
    return positionsOf(tankWars, request, match, armies).flatMap((state) => puzzleIn(map, state));
  },
};
