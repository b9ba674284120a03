import { at } from '../../../basics/lists';
import { bearing, distance } from '../../../geometry/point';
import type { BotStyle, BotStyles } from '../../../solo/mission';
import { travelGridOf } from '../bots/ground';
import { attacking, type Stance } from '../bots/stance';
import { chooseFlick, type BotWeights } from '../bots/tactics';
import { PENCILS } from '../rules/pencil';
import { readyTanks } from '../rules/sides';
import type { State, Types } from '../rules/state';

/** Multiplies the usual value of moving closer, for a bot that rushes the mission's flag. */
const HASTE = 4;
const COURIER_POWER = 0.12;

const stayingPut = (): Stance => ({ urgency: 0, distanceToGoal: () => 0 });

/** An attacking stance that values closing in three times as much. */
function charging(state: State): Stance {
  const { distanceToGoal } = attacking(state, state.active);
  return { urgency: 0, distanceToGoal: (tank, point) => 3 * distanceToGoal(tank, point) };
}

function playing(weights: BotWeights): BotStyle<Types> {
  return (state, dice) => chooseFlick(state, weights, dice);
}

const headlong: BotStyle<Types> = (state, dice, flag) => {
  const toFlag = travelGridOf(state.options.map).distancesTo(flag ? [flag] : []);
  const stance = (): Stance => ({ urgency: 1, distanceToGoal: (_tank, point) => HASTE * toFlag(point) });
  return chooseFlick(state, { caution: 0, noise: 0.05, aimError: 4, stance }, dice);
};

/** Walks straight at the flag, and never shoots. */
const courier: BotStyle<Types> = (state, _dice, flag) => {
  const tank = at(readyTanks(state), 0);
  const from = at(state.tanks, tank).at;
  const goal = flag ?? from;
  const power = Math.min(
    COURIER_POWER,
    distance(from, goal) / PENCILS[at(state.pencils, state.active)].reach,
  );
  return { type: 'move', tank, direction: bearing(from, goal), power };
};

export const botStyles: BotStyles<Types> = {
  byName: {
    squinting: playing({ caution: 0, noise: 0.3, aimError: 25, stance: attacking }),
    parked: playing({ caution: 0, noise: 0.1, aimError: 36, stance: stayingPut }),
    homely: playing({ caution: 0, noise: 0.02, aimError: 6, stance: stayingPut }),
    headlong,
    steady: playing({ caution: 0, noise: 0, aimError: 1, stance: stayingPut }),
    lurking: playing({ caution: 0.5, noise: 0.01, aimError: 3, stance: stayingPut }),
    swarming: playing({ caution: 0, noise: 0.02, aimError: 2, stance: charging }),
    masterly: playing({ caution: 0.8, noise: 0, aimError: 0, stance: attacking }),
    courier,
  },
};
