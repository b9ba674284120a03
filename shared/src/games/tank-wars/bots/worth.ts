// What attacks and places are worth to a bot, in cp.
import { sum } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import { areEnemies } from '../../../engine/sides';
import { attacksLeft, CLOSE_REACH, legalAttacks, obstaclesBetween } from '../rules/actions';
import { blowsOf, pulseOf } from '../rules/blows';
import { canWound, CLASSES, costOf, gunAttacks, has } from '../rules/design';
import { oddsOfBlow } from '../rules/odds';
import type { Attack, State, Tank } from '../rules/state';
import { enemiesOf, gapOf } from '../rules/tanks';

const KILL_BONUS = 0.4;
const FRIENDLY_FIRE = -1.5;
const DISABLING_WORTH = 0.35;
/** A rocket is kept unless it adds this much. */
const ROCKET_WORTH = 1.5;

export interface Rated {
  readonly attack: Attack;
  readonly worth: number;
}

export function attackWorth(state: State, attack: Attack): number {
  return sum(
    blowsOf(state, attack).map((blow) => {
      const { design, seat } = at(state.tanks, blow.victim);
      const { meanLoss, kill } = oddsOfBlow(state, blow, attack.target);
      const harm = costOf(design) * (meanLoss / CLASSES[design.class].hitPoints + kill * KILL_BONUS);
      return areEnemies(state, seat, at(state.tanks, attack.tank).seat) ? harm : harm * FRIENDLY_FIRE;
    }),
  );
}

export function bestAttack(state: State, tank: number): Rated | null {
  const rated = legalAttacks(state, tank).map((attack) => {
    const plain = { attack, worth: attackWorth(state, attack) };
    if (attack.weapon !== 'gun' || at(state.tanks, tank).rockets === 0) return plain;
    const boosted = {
      attack: { ...attack, rocket: true },
      worth: attackWorth(state, { ...attack, rocket: true }),
    };
    return boosted.worth > plain.worth + ROCKET_WORTH ? boosted : plain;
  });
  return rated.length > 0 ? maxBy(rated, ({ worth }) => worth) : null;
}

/** All that the tank could still do to the enemy this turn, from where it stands. */
export function firepower(state: State, tank: number): number {
  const best = bestAttack(state, tank);
  return best ? Math.max(0, best.worth) * attacksLeft(at(state.tanks, tank), best.attack.weapon ?? 'gun') : 0;
}

export function pulseWorth(state: State, tank: number): number {
  return sum(
    pulseOf(state, tank).map(
      (blow) =>
        oddsOfBlow(state, blow).damage * costOf(at(state.tanks, blow.victim).design) * DISABLING_WORTH,
    ),
  );
}

/** The harm that a tank could do to a target on its next turn, judged by distance and cover alone. */
function threatTo(state: State, tank: number, target: number): number {
  const [attacker, victim] = [at(state.tanks, tank), at(state.tanks, target)];
  const attacks = gunAttacks(attacker.design);
  const reach = attacker.design.move + (attacks > 0 ? attacker.design.range : CLOSE_REACH);
  if (attacker.disabled || !canWound(attacker.design) || gapOf(attacker, victim) > reach) return 0;
  const isCovered =
    !has(attacker.design, 'artillery-cannon') && obstaclesBetween(state, attacker, victim).length > 0;
  return (
    Math.max(0, attackWorth(state, { type: 'attack', tank, target })) *
    Math.max(1, attacks) *
    (isCovered ? 0.5 : 1)
  );
}

/** The harm that enemies who can get at the tank next turn would do to it. */
export function exposure(state: State, target: number): number {
  return sum(enemiesOf(state, at(state.tanks, target).seat).map((tank) => threatTo(state, tank, target)));
}

/** The most harm that the tank could do on its next turn. */
export function threatOf(state: State, tank: number): number {
  return Math.max(
    0,
    ...enemiesOf(state, at(state.tanks, tank).seat).map((target) => threatTo(state, tank, target)),
  );
}

/** What destroying the tank from here would be worth. */
export function standingWorth({ status, design, hitPoints }: Tank): number {
  const isInPlay = status === 'alive' || status === 'reserve';
  return isInPlay ? costOf(design) * (hitPoints / CLASSES[design.class].hitPoints + KILL_BONUS) : 0;
}
