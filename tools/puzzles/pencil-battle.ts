import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import { aimAt } from '@tabletop-tanks/shared/games/pencil-battle/bots/aim';
import { PAGES } from '@tabletop-tanks/shared/games/pencil-battle/maps/pages';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { bodyOf, livingTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Flick, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { killOdds, sketch } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { bearing, distance, normalAngle } from '@tabletop-tanks/shared/geometry/point';
import { sortBy } from 'es-toolkit';
import { positionsOf, rounded, type Finder, type Found } from './finder';

const MAPS = Object.keys(PAGES).filter((id) => PAGES[id]?.mountains.length);
const LEAST_CHANCE = 0.3;
/** Limits on the other shots, as multiples of the best shot: their kill chance, and the length of the shortest. */
const RIVAL = { chance: 0.7, length: 1.6 };

interface Shot {
  readonly flick: Flick;
  readonly length: number;
  readonly estimate: number;
}

/** A shot from each tank at each enemy, sorted by the chance of a kill, highest first. */
function shotsIn(state: State): Shot[] {
  const shots = livingTanks(state, 0).flatMap((tank) =>
    livingTanks(state, 1).map((target): Shot => {
      const [from, body] = [at(state.tanks, tank).at, bodyOf(state, target)];
      const { power, chance } = aimAt(state.options, at(state.pencils, 0), from, body);
      const direction = rounded(normalAngle(bearing(from, body.centre)));
      const flick: Flick = { type: 'shoot', tank, direction, power };
      return { flick, length: distance(from, body.centre), estimate: chance };
    }),
  );
  return sortBy(shots, [({ estimate }) => -estimate]);
}

/** A state is a puzzle if one shot is clearly the best. The shorter the other shots are, the harder the puzzle. */
function puzzleIn(map: string, played: State): Found[] {
  const platoons = [played.active, 1 - played.active].map((seat) =>
    livingTanks(played, seat).map((tank) => {
      const { x, y } = at(played.tanks, tank).at;
      return [rounded(x), rounded(y)] as const;
    }),
  );
  const pencil = at(played.pencils, played.active);
  const state = sketch(platoons, { map }, [pencil]);
  const [first, ...rivals] = shotsIn(state);
  if (!first || rivals.length < 3 || first.estimate < LEAST_CHANCE) return [];
  const hardness = first.length / Math.min(...rivals.map(({ length }) => length));
  if (hardness < 1 / RIVAL.length || at(rivals, 0).estimate > RIVAL.chance * first.estimate) return [];
  const tries = [-0.05, 0, 0.05].map((more) => {
    const flick = { ...first.flick, power: rounded(Math.min(1, first.flick.power + more), 2) };
    return { flick, chance: killOdds(state, flick) };
  });
  const { flick: solution, chance: best } = maxBy(tries, ({ chance }) => chance);
  const isClear = rivals.slice(0, 2).every(({ flick }) => killOdds(state, flick) <= RIVAL.chance * best);
  return isClear && best >= LEAST_CHANCE
    ? [{ puzzle: { map, platoons, pencil, best, solution }, hardness }]
    : [];
}

export const finder: Finder = {
  game: 'pencil-battle',
  find(match) {
    const map = at(MAPS, match % MAPS.length);
    return positionsOf(pencilBattle, { map, quietRounds: 10 }, match).flatMap((state) =>
      puzzleIn(map, state),
    );
  },
};
