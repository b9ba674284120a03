import { at, maxBy } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { moveFault, smokeFault } from '../rules/actions';
import { canWound } from '../rules/design';
import type { Intent, State } from '../rules/state';
import { livingTanks } from '../rules/tanks';
import { surveyPlaces } from './places';
import { bestAttack, exposure } from './worth';

/** Smoke saves about a third of the hits, and the enemy has other targets too. */
const SMOKE_SAVES = 0.12;

export interface Temperament {
  /** How much the harm that it may suffer counts. */
  readonly caution: number;
  /** The most cp that chance adds to a place's worth. */
  readonly noise: number;
}

/** The tanks take their goes in order, with escorts last so that they can follow the rest. */
export function nextOrder(state: State, plan: (tank: number) => Intent | null): Intent {
  const isEscort = (tank: number): number => Number(!canWound(at(state.tanks, tank).design));
  const tanks = livingTanks(state, state.active).sort((a, b) => isEscort(a) - isEscort(b));
  // A tank that chose to stay put is not asked again once a later one has moved.
  const lastMover = tanks.findLastIndex((tank) => at(state.tanks, tank).moved);
  for (const [order, tank] of tanks.entries()) {
    const intent = order > lastMover && !moveFault(state, tank) ? plan(tank) : fire(state, tank);
    if (intent) return intent;
  }
  return { type: 'end-turn' };
}

export function chooseOrder(state: State, temperament: Temperament, dice: Dice): Intent {
  return nextOrder(state, (tank) => moveOrFire(state, tank, temperament, dice));
}

export function fire(state: State, tank: number): Intent | null {
  const best = bestAttack(state, tank);
  if (!smokeFault(state, tank) && exposure(state, tank) * SMOKE_SAVES > Math.max(0, best?.worth ?? 0))
    return { type: 'smoke', tank };
  return best && best.worth > 0 ? best.attack : null;
}

function moveOrFire(state: State, tank: number, { caution, noise }: Temperament, dice: Dice): Intent | null {
  // Armor alone wins nothing, so nerve grows as the rounds run out.
  const fear = caution * (1 - state.round / state.options.rounds);
  const places = surveyPlaces(state, tank, fear).map((place) => ({
    ...place,
    position: place.position + noise * dice.uniform(),
  }));
  const best = maxBy(places, ({ firepower, position }) => firepower + position);
  const here = at(places, 0);
  const firingFirst = here.firepower + Math.max(...places.map(({ position }) => position));
  const shot =
    !best.route || (here.firepower > 0 && firingFirst >= best.firepower + best.position)
      ? fire(state, tank)
      : null;
  return shot ?? (best.route && { type: 'move', tank, path: best.route.path });
}
