import { range, sum } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import type { Seat } from '../../../engine/seats';
import { advance, bearing, normalAngle, type Point } from '../../../geometry/point';
import { resolveMove } from '../rules/moving';
import { PENCILS, TANK_WIDTH } from '../rules/pencil';
import { targetsOf, type Target } from '../rules/shooting';
import { isDefender, readyTanks } from '../rules/sides';
import type { Flick, State } from '../rules/state';
import { aimAt, chancesAgainst } from './aim';
import { worthOf, type Importance } from './evaluate';
import { drowningRisk } from './ground';
import { attacking, pressing, type Stance } from './stance';

// The easy and normal bots: score each flick by a formula, without search. Scores are measured in tanks killed.
const NEXT_SHOT_WORTH = 0.55;
const MILLIMETRE_WORTH = 0.0012;
const DROWNING_COST = 3;
/** When all tanks act each turn, the weight of threats other than the worst. Some enemies will shoot elsewhere. */
const LATER_SHOTS = 0.4;

const DIRECTIONS = 16;
const POWERS = [0, 0.2, 0.4, 0.65];
const MOVERS_CONSIDERED = 3;

export interface BotWeights {
  /** The weight given to the risk of being shot. */
  readonly caution: number;
  /** The largest random amount added to a flick's score. */
  readonly noise: number;
  /** The bot's largest aiming error in degrees, on top of the pencil's own error. */
  readonly aimError: number;
  readonly stance: (state: State, seat: Seat) => Stance;
}

export const EASY_WEIGHTS: BotWeights = { caution: 0.1, noise: 0.12, aimError: 6, stance: attacking };
export const NORMAL_WEIGHTS: BotWeights = { caution: 0.6, noise: 0.005, aimError: 0, stance: pressing };

export interface Option {
  readonly flick: Flick;
  readonly score: number;
}

export function chooseFlick(state: State, weights: BotWeights, dice: Dice): Flick {
  const targets = targetsOf(state, state.active);
  const tanks = readyTanks(state);
  const stance = weights.stance(state, state.active);
  const shots = tanks.map((tank) =>
    bestShot(state, tank, at(state.tanks, tank).at, targets, stance.importance),
  );
  const moves = isDefender(state.options, state.active)
    ? []
    : listMoves(state, stance, weights.caution, dice);
  const { flick } = maxBy([...shots, ...moves], ({ score }) => score + weights.noise * dice.uniform());
  const aimError = flick.type === 'shoot' ? weights.aimError * (2 * dice.uniform() - 1) : 0;
  return { ...flick, direction: normalAngle(flick.direction + aimError) };
}

export function bestShot(
  state: State,
  tank: number,
  from: Point,
  targets: readonly Target[],
  importance?: Importance,
): Option {
  const { options, pencils, active } = state;
  const aims = targets.map(({ target, body }) => {
    const { power, chance } = aimAt(options, at(pencils, active), from, body);
    return { body, power, score: chance * worthOf(state, active, target, importance) };
  });
  const { body, power, score } = maxBy(aims, (aim) => aim.score);
  return { flick: { type: 'shoot', tank, direction: bearing(from, body.centre), power }, score };
}

function threatAt(state: State, point: Point): number {
  const chances = chancesAgainst(state, point);
  const worst = Math.max(...chances);
  return state.options.pace === 'all' ? worst + LATER_SHOTS * (sum(chances) - worst) : worst;
}

export function listMoves(
  state: State,
  { urgency, distanceToGoal, importance }: Stance,
  caution: number,
  dice: Dice,
): Option[] {
  const { map } = state.options;
  const pencil = at(state.pencils, state.active);
  const [tanks, targets] = [readyTanks(state), targetsOf(state, state.active)];
  const offset = dice.uniform();
  const first = dice.roll(tanks.length);
  const movers = [...tanks.slice(first), ...tanks.slice(0, first)].slice(0, MOVERS_CONSIDERED);

  return movers.flatMap((tank) => {
    const from = at(state.tanks, tank).at;
    // Waiting loses at the round limit, so the bot takes more risks the longer no tank is lost.
    const fear = caution * (1 - urgency) * (importance?.[tank] ?? 1);
    const standing = -fear * threatAt(state, from) - MILLIMETRE_WORTH * distanceToGoal(tank, from);
    const flicks = range(DIRECTIONS).flatMap((step) =>
      POWERS.map((power): Flick => ({
        type: 'move',
        tank,
        power,
        direction: ((step + offset) * 360) / DIRECTIONS,
      })),
    );
    return flicks.map((flick) => {
      const risk = drowningRisk(map, pencil, from, flick.direction, flick.power);
      if (risk > 0) return { flick, score: -DROWNING_COST * risk };
      const { to } = resolveMove(state, tank, [
        from,
        advance(from, flick.direction, Math.max(TANK_WIDTH, PENCILS[pencil].reach * flick.power)),
      ]);
      return {
        flick,
        score:
          NEXT_SHOT_WORTH * bestShot(state, tank, to, targets, importance).score -
          fear * threatAt(state, to) -
          MILLIMETRE_WORTH * distanceToGoal(tank, to) -
          standing,
      };
    });
  });
}
