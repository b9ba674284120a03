import { range } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { advance, bearing, normalAngle, type Point } from '../../../geometry';
import { resolveMove } from '../rules/moving';
import { PENCILS, TANK_WIDTH } from '../rules/pencil';
import { targetsOf, type Target } from '../rules/shooting';
import { bodyAt, livingTanks, otherSide, quietRoundsLeft, readyTanks } from '../rules/sides';
import { QUIET_ROUND_LIMIT, type Flick, type State } from '../rules/state';
import { aimAt } from './aim';
import { drowningRisk, travelGridOf } from './ground';
import { BUNKER_WORTH } from './prospects';

// Scores are in kills.
const NEXT_SHOT_WORTH = 0.55;
const MILLIMETRE_WORTH = 0.0012;
const DROWNING_COST = 3;

const DIRECTIONS = 16;
const POWERS = [0, 0.2, 0.4, 0.65];
const MOVERS_CONSIDERED = 3;

export interface Temperament {
  /** How much the chance of being shot counts. */
  readonly caution: number;
  /** The most that chance adds to a choice's score. */
  readonly noise: number;
  /** The most degrees by which it misjudges a shot, before the pencil adds its own error. */
  readonly squint: number;
}

export interface Option {
  readonly flick: Flick;
  readonly score: number;
}

export function chooseFlick(state: State, temperament: Temperament, dice: Dice): Flick {
  const targets = targetsOf(state, state.active);
  const tanks = readyTanks(state);
  const shots = tanks.map((tank) => bestShot(state, tank, at(state.tanks, tank).at, targets));
  const moves =
    state.active === state.options.defender
      ? []
      : listMoves(state, tanks, targets, temperament.caution, dice);
  const { flick } = maxBy([...shots, ...moves], ({ score }) => score + temperament.noise * dice.uniform());
  const squint = flick.type === 'shoot' ? temperament.squint * (2 * dice.uniform() - 1) : 0;
  return { ...flick, direction: normalAngle(flick.direction + squint) };
}

export function bestShot(
  { options, pencils, active }: State,
  tank: number,
  from: Point,
  targets: readonly Target[],
): Option {
  const aims = targets.map(({ target, body }) => {
    const { power, chance } = aimAt(options, at(pencils, active), from, body);
    return { body, power, score: chance * (target === 'bunker' ? BUNKER_WORTH : 1) };
  });
  const { body, power, score } = maxBy(aims, (aim) => aim.score);
  return { flick: { type: 'shoot', tank, direction: bearing(from, body.centre), power }, score };
}

function threatAt(state: State, point: Point): number {
  const enemy = otherSide(state.active);
  const body = bodyAt(state.options, state.active, point);
  return Math.max(
    ...livingTanks(state, enemy).map(
      (tank) => aimAt(state.options, at(state.pencils, enemy), at(state.tanks, tank).at, body).chance,
    ),
  );
}

export function listMoves(
  state: State,
  tanks: readonly number[],
  targets: readonly Target[],
  caution: number,
  dice: Dice,
): Option[] {
  const { map } = state.options;
  const pencil = at(state.pencils, state.active);
  const remoteness = travelGridOf(map).distancesTo(targets.map(({ body }) => body.centre));
  // Sitting at home loses, so nerve grows while nothing happens.
  const fear = (caution * quietRoundsLeft(state)) / QUIET_ROUND_LIMIT;
  const offset = dice.uniform();
  const first = dice.roll(tanks.length);
  const movers = [...tanks.slice(first), ...tanks.slice(0, first)].slice(0, MOVERS_CONSIDERED);

  return movers.flatMap((tank) => {
    const from = at(state.tanks, tank).at;
    const standing = -fear * threatAt(state, from) - MILLIMETRE_WORTH * remoteness(from);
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
          NEXT_SHOT_WORTH * bestShot(state, tank, to, targets).score -
          fear * threatAt(state, to) -
          MILLIMETRE_WORTH * remoteness(to) -
          standing,
      };
    });
  });
}
