// What a tank may still do this turn. Each `…Refusal` function returns why an action is illegal, or null.
import { at } from '../../../basics/lists';
import { areEnemies } from '../../../engine/seats';
import type { Outline } from '../../../geometry/outline';
import { TOLERANCE } from '../../../geometry/point';
import { crosses } from '../../../geometry/shape';
import type { Refusal } from '../../../text/phrase';
import { gunAttacks, gunCount, has } from './design';
import { phrase } from './phrases';
import type { Attack, State, Tank, Weapon } from './state';
import { enemiesOf, gapOf } from './tanks';

export const CLOSE_REACH = 0.5;

export function isCeasefire({ scores, round }: State): boolean {
  return scores.length > 2 && round === 1;
}

export function weaponOf({ design }: Tank, { weapon }: Pick<Attack, 'weapon'>): Weapon {
  return weapon ?? (gunCount(design) === 0 && has(design, 'close-combat-weapon') ? 'close' : 'gun');
}

/** Whether the tank has fired, struck or laid smoke this turn. Older smoke has cleared by its owner's turn. */
export function hasAttacked({ shots, hasStruck, inSmoke }: Tank): boolean {
  return shots > 0 || hasStruck || inSmoke;
}

export function attacksLeft(tank: Tank, weapon: Weapon): number {
  const { design } = tank;
  if (tank.spent) return 0;
  if (weapon === 'close') return has(design, 'close-combat-weapon') && !tank.hasStruck ? 1 : 0;
  return gunAttacks(design, gunCount(design) - Number(tank.inSmoke)) - tank.shots;
}

export function reachOf({ design }: Tank, weapon: Weapon): number {
  return weapon === 'close' ? CLOSE_REACH : design.range;
}

function commandRefusal(state: State, index: number): Refusal | null {
  const tank = state.tanks[index];
  if (state.phase === 'placing') return phrase('place-first');
  if (tank?.seat !== state.active) return phrase('not-your-tank');
  if (tank.status !== 'alive') return phrase('tank-destroyed');
  return tank.disabled ? phrase('tank-disabled') : null;
}

export function moveRefusal(state: State, tank: number): Refusal | null {
  return commandRefusal(state, tank) ?? (at(state.tanks, tank).moved ? phrase('already-moved') : null);
}

export function smokeRefusal(state: State, index: number): Refusal | null {
  const refusal = commandRefusal(state, index);
  if (refusal) return refusal;
  const tank = at(state.tanks, index);
  if (!has(tank.design, 'smoke-launcher')) return phrase('no-smoke');
  if (tank.inSmoke) return phrase('already-smoking');
  return tank.spent || attacksLeft({ ...tank, inSmoke: true }, 'gun') < 0 ? phrase('no-attack-left') : null;
}

export function obstaclesBetween({ options }: State, a: Tank, b: Tank): Outline[] {
  return options.map.obstacles.filter((outline) => crosses([a.pose, b.pose], outline));
}

/** Checks only range and line of sight, regardless of whose turn it is. */
export function reachRefusal(state: State, tank: Tank, target: Tank, weapon: Weapon): Refusal | null {
  const reach = reachOf(tank, weapon);
  const gap = gapOf(tank, target);
  if (gap > reach + TOLERANCE) return phrase('out-of-range', { gap: Math.ceil(gap * 10) / 10, reach });
  const firesOver = weapon === 'gun' && has(tank.design, 'artillery-cannon');
  return firesOver || obstaclesBetween(state, tank, target).length === 0 ? null : phrase('out-of-sight');
}

export function attackRefusal(state: State, attack: Attack): Refusal | null {
  const refusal = commandRefusal(state, attack.tank);
  if (refusal) return refusal;
  const tank = at(state.tanks, attack.tank);
  const target = state.tanks[attack.target];
  const weapon = weaponOf(tank, attack);
  if (isCeasefire(state)) return phrase('ceasefire');
  if (target?.status !== 'alive' || !areEnemies(state, tank.seat, target.seat)) return phrase('not-an-enemy');
  if (weapon === 'gun' ? gunCount(tank.design) === 0 : !has(tank.design, 'close-combat-weapon'))
    return phrase('no-such-weapon', { weapon });
  if (attacksLeft(tank, weapon) <= 0) return phrase(tank.spent ? 'moved-after-attack' : 'no-attack-left');
  if (attack.rocket && (weapon !== 'gun' || tank.rockets === 0)) return phrase('no-rocket');
  return reachRefusal(state, tank, target, weapon);
}

/** The tank's legal attacks, without rockets. A tank that has a rocket can add it to any gun attack. */
export function legalAttacks(state: State, tank: number): Attack[] {
  const weapons = (['gun', 'close'] as const).filter(
    (weapon) => attacksLeft(at(state.tanks, tank), weapon) > 0,
  );
  return weapons
    .flatMap((weapon) =>
      enemiesOf(state, state.active).map((target): Attack => ({ type: 'attack', tank, target, weapon })),
    )
    .filter((attack) => !attackRefusal(state, attack));
}

export function canAct(state: State, tank: number): boolean {
  return !moveRefusal(state, tank) || !smokeRefusal(state, tank) || legalAttacks(state, tank).length > 0;
}
