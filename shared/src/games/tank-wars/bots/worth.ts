// What attacks and places are worth to a bot, in cp.
import { at, maxBy, sum } from '../../../core/lists';
import { attacksLeft, CLOSE_REACH, legalAttacks, obstaclesBetween } from '../actions';
import { blowsOf, pulseOf } from '../blows';
import { canWound, CLASSES, costOf, gunAttacks, has } from '../design';
import { oddsOfBlow } from '../odds';
import type { Attack, State } from '../state';
import { enemiesOf, gapOf } from '../tanks';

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
      return seat === at(state.tanks, attack.tank).seat ? harm * FRIENDLY_FIRE : harm;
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

/** The harm that enemies who can get at the tank next turn would do to it. */
export function exposure(state: State, target: number): number {
  const victim = at(state.tanks, target);
  return sum(
    enemiesOf(state, victim.seat).map((tank) => {
      const enemy = at(state.tanks, tank);
      const attacks = gunAttacks(enemy.design);
      const reach = enemy.design.move + (attacks > 0 ? enemy.design.range : CLOSE_REACH);
      if (enemy.disabled || !canWound(enemy.design) || gapOf(enemy, victim) > reach) return 0;
      const isCovered =
        !has(enemy.design, 'artillery-cannon') && obstaclesBetween(state, enemy, victim).length > 0;
      return (
        Math.max(0, attackWorth(state, { type: 'attack', tank, target })) *
        Math.max(1, attacks) *
        (isCovered ? 0.5 : 1)
      );
    }),
  );
}
