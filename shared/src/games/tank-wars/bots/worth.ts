// The bots' valuation of attacks and tanks, in cp (the unit of army cost).
import { range, sum } from 'es-toolkit';
import { at, maxBy } from '../../../basics/lists';
import { areEnemies } from '../../../engine/seats';
import { attacksLeft, CLOSE_REACH, legalAttacks, obstaclesBetween } from '../rules/actions';
import { blowsOf, diceAgainst, pulseOf, ROCKET_DICE, rollNeeded, shieldsCrossed } from '../rules/blows';
import { canWound, CLASSES, costOf, gunAttacks, has } from '../rules/design';
import { chanceToHit, oddsOf, oddsOfBlow, type Odds } from '../rules/odds';
import type { Attack, State, Tank } from '../rules/state';
import { enemiesOf, gapOf, isInPlay } from '../rules/tanks';
import { diceOf } from '../rules/weapons';

const KILL_BONUS = 0.4;
const FRIENDLY_FIRE = -1.5;
const DISABLING_WORTH = 0.35;
/** A bot fires a rocket only if it adds at least this much value to the attack. */
const ROCKET_WORTH = 1.5;

export interface Rated {
  readonly attack: Attack;
  readonly worth: number;
}

function harmTo({ design }: Tank, { meanLoss, kill }: Odds): number {
  return costOf(design) * (meanLoss / CLASSES[design.class].hitPoints + kill * KILL_BONUS);
}

function attackWorth(state: State, attack: Attack): number {
  return sum(
    blowsOf(state, attack).map((blow) => {
      const victim = at(state.tanks, blow.victim);
      const harm = harmTo(victim, oddsOfBlow(state, blow, attack.target));
      return areEnemies(state, victim.seat, at(state.tanks, attack.tank).seat) ? harm : harm * FRIENDLY_FIRE;
    }),
  );
}

export interface Volley {
  readonly worth: number;
  /** The approximate chance of destroying the target. */
  readonly kill: number;
}

/** The expected result of all a tank's attacks in one turn on one target, assuming it is in range and uses its rockets. */
export function volleyOf(state: State, index: number, target: number, isClose: boolean): Volley {
  const tank = at(state.tanks, index);
  const { design } = tank;
  const victim = at(state.tanks, target);
  const hit = chanceToHit(rollNeeded(victim));
  const guns = range(gunAttacks(design)).map(
    (shot) => diceOf(state.options, design, 'gun', shot) + (shot * hit < tank.rockets ? ROCKET_DICE : 0),
  );
  const all =
    isClose && has(design, 'close-combat-weapon')
      ? [diceOf(state.options, design, 'close-combat-weapon'), ...guns]
      : guns;
  const against = diceAgainst(state, {
    victim: target,
    shields: shieldsCrossed(state, tank.pose, victim.pose),
  });
  let [worth, survival] = [0, 1];
  for (const dice of all) {
    const odds = oddsOf({ needed: rollNeeded(victim), dice, against, hitPoints: victim.hitPoints });
    worth += harmTo(victim, odds);
    survival *= 1 - odds.kill;
  }
  return { worth: Math.min(worth, standingWorth(victim)), kill: 1 - survival };
}

/** A multiplier on damage to a tank. It is higher if the tank could itself do much damage in the next `turns` turns. */
export function priorityOf(state: State, index: number, turns: number): number {
  if (turns === 0) return 1;
  const tank = at(state.tanks, index);
  const harms = enemiesOf(state, tank.seat).map((target) => volleyOf(state, index, target, true).worth);
  return 1 + (turns * Math.max(0, ...harms)) / standingWorth(tank);
}

export function bestAttack(
  state: State,
  tank: number,
  focus = 0,
  importance: readonly number[] = [],
): Rated | null {
  const rated = legalAttacks(state, tank).map((attack) => {
    const plain = { attack, worth: attackWorth(state, attack) };
    if (attack.weapon !== 'gun' || at(state.tanks, tank).rockets === 0) return plain;
    const boosted = {
      attack: { ...attack, rocket: true },
      worth: attackWorth(state, { ...attack, rocket: true }),
    };
    return boosted.worth > plain.worth + ROCKET_WORTH ? boosted : plain;
  });
  return rated.length > 0
    ? maxBy(
        rated,
        ({ attack, worth }) =>
          worth * priorityOf(state, attack.target, focus) * (importance[attack.target] ?? 1),
      )
    : null;
}

/** The value of all the attacks that the tank can still make this turn without moving. */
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

/** Estimates the value of a tank's attacks on a target next turn, from distance and cover only. */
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

/** The total value of the attacks that enemies could make on this tank next turn. */
export function exposure(state: State, target: number): number {
  return sum(enemiesOf(state, at(state.tanks, target).seat).map((tank) => threatTo(state, tank, target)));
}

/** The value of the tank's attacks next turn on its best target. */
export function threatOf(state: State, tank: number): number {
  return Math.max(
    0,
    ...enemiesOf(state, at(state.tanks, tank).seat).map((target) => threatTo(state, tank, target)),
  );
}

/** The value of destroying the tank, given its remaining hit points. */
export function standingWorth(tank: Tank): number {
  const { design, hitPoints } = tank;
  return isInPlay(tank) ? costOf(design) * (hitPoints / CLASSES[design.class].hitPoints + KILL_BONUS) : 0;
}
