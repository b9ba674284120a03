import { chunk, sortBy } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { hasAttacked, moveRefusal, smokeRefusal } from '../rules/actions';
import { canWound } from '../rules/design';
import { PathChecker } from '../rules/path-checker';
import type { Intent, State } from '../rules/state';
import { livingTanks } from '../rules/tanks';
import { planSquad, type TankPlan, type Weights } from './plan';
import { bestAttack, exposure } from './worth';

/** The fraction of expected damage that smoke prevents. It stops a third of hits, but enemies have other targets. */
const SMOKE_SAVES = 0.12;

function fire(state: State, tank: number, { focus, importance }: Weights): Intent | null {
  const best = bestAttack(state, tank, focus, importance);
  if (!smokeRefusal(state, tank) && exposure(state, tank) * SMOKE_SAVES > Math.max(0, best?.worth ?? 0))
    return { type: 'smoke', tank };
  return best && best.worth > 0 ? best.attack : null;
}

function firstStepOf(state: State, { tank, drive, fires }: TankPlan, weights: Weights): Intent | null {
  const shot = fires === 'first' ? fire(state, tank, weights) : null;
  const isDrivable = !shot && drive && new PathChecker(state, tank).follow(drive.path).ok;
  return isDrivable ? { type: 'move', tank, path: drive.path } : shot;
}

function firstOf<Item>(items: readonly Item[], intentFor: (item: Item) => Intent | null): Intent | null {
  for (const item of items) {
    const intent = intentFor(item);
    if (intent) return intent;
  }
  return null;
}

/** Picks the bot's next intent. Plans `squadSize` tanks at a time, and replans after each intent to use its dice results. */
export function chooseOrder(state: State, weights: Weights, squadSize: number, dice: Dice): Intent {
  const isEscort = (tank: number): number => Number(!canWound(at(state.tanks, tank).design));
  // Support tanks move last, so that they can follow the others.
  const tanks = livingTanks(state, state.active).sort((a, b) => isEscort(a) - isEscort(b));
  const begun = tanks.filter((tank) => at(state.tanks, tank).moved || hasAttacked(at(state.tanks, tank)));
  const squads = chunk(tanks, squadSize);
  // Once a later squad has moved, do not replan an earlier squad that chose not to move.
  const current = squads.findLastIndex((squad) => squad.some((tank) => at(state.tanks, tank).moved));
  const orderFor = (squad: readonly number[]): Intent | null => {
    const free = squad.filter((tank) => !moveRefusal(state, tank));
    const plans = free.length > 0 ? planSquad(state, free, weights, dice) : [];
    // Make attacks before plain moves, so that those moves can be replanned with the attacks' results.
    return firstOf(sortBy(plans, [({ fires }) => ['first', 'last', null].indexOf(fires)]), (tankPlan) =>
      firstStepOf(state, tankPlan, weights),
    );
  };
  return (
    firstOf(begun, (tank) => fire(state, tank, weights)) ??
    firstOf(squads.slice(Math.max(0, current)), orderFor) ??
    firstOf(tanks, (tank) => fire(state, tank, weights)) ?? { type: 'end-turn' }
  );
}
