// Works out which dice an attack will roll, without rolling them. Shared by the rules, the odds and the bots.
import { sum } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { HasPartyOption } from '../../../engine/party';
import { distance, TOLERANCE, type Point } from '../../../geometry/point';
import { distanceToSegment } from '../../../geometry/segment';
import { weaponOf } from './actions';
import { baseRadius, CLASSES, has } from './design';
import type { Attack, State, Struck, Tank } from './state';
import { enemiesOf, gapOf, livingTanks } from './tanks';
import { diceOf } from './weapons';

export const BLAST_RADIUS = 2;
export const ROCKET_DICE = 2;

/** One damage roll against one tank. */
export interface Blow {
  readonly victim: number;
  readonly cause: Struck['cause'];
  readonly dice: number;
  /** The indexes of the tanks whose shields reduce this damage. */
  readonly shields: readonly number[];
}

export function fieldRadius({ design }: Pick<Tank, 'design'>): number {
  return design.range / 2;
}

export function rollNeeded(
  { design, inSmoke }: Pick<Tank, 'design' | 'inSmoke'>,
  { party }: HasPartyOption = {},
): number {
  return CLASSES[design.class][party ? 'partyHitOn' : 'hitOn'] + Number(inSmoke);
}

export function shieldsCrossed(state: State, from: Point, to: Point): number[] {
  return livingTanks(state).filter((index) => {
    const projector = at(state.tanks, index);
    if (!has(projector.design, 'shield-generator')) return false;
    const radius = fieldRadius(projector);
    const [startsInside, endsInside] = [from, to].map(
      (end) => distance(end, projector.pose) <= radius + TOLERANCE,
    );
    return (
      startsInside !== endsInside ||
      (!startsInside && distanceToSegment([from, to], projector.pose) < radius - TOLERANCE)
    );
  });
}

function blow(state: State, source: Tank, victim: number, cause: Blow['cause'], dice: number): Blow {
  return { victim, cause, dice, shields: shieldsCrossed(state, source.pose, at(state.tanks, victim).pose) };
}

/** The damage rolls of an attack: the direct hit first, then one for each tank caught in the blast. */
export function blowsOf(state: State, attack: Attack): Blow[] {
  const tank = at(state.tanks, attack.tank);
  const target = at(state.tanks, attack.target);
  if (weaponOf(tank, attack) === 'close')
    return [
      blow(state, tank, attack.target, 'close', diceOf(state.options, tank.design, 'close-combat-weapon')),
    ];
  const dice = diceOf(state.options, tank.design, 'gun', tank.shots) + (attack.rocket ? ROCKET_DICE : 0);
  const isCaught = (other: number): boolean =>
    other !== attack.target && gapOf(target, at(state.tanks, other)) <= BLAST_RADIUS + TOLERANCE;
  const caught = has(tank.design, 'explosive-shell') && dice > 1 ? livingTanks(state).filter(isCaught) : [];
  return [
    blow(state, tank, attack.target, 'gun', dice),
    ...caught.map((victim) => blow(state, target, victim, 'blast', dice - 1)),
  ];
}

export function pulseOf(state: State, index: number): Blow[] {
  const tank = at(state.tanks, index);
  const touches = ({ pose, design }: Tank): boolean =>
    distance(pose, tank.pose) - baseRadius(design) <= fieldRadius(tank) + TOLERANCE;
  const victims = has(tank.design, 'emp')
    ? enemiesOf(state, tank.seat).filter((enemy) => touches(at(state.tanks, enemy)))
    : [];
  return victims.map((victim) => blow(state, tank, victim, 'emp', diceOf(state.options, tank.design, 'emp')));
}

export function shieldDice({ options, tanks }: State, projector: number): number {
  return diceOf(options, at(tanks, projector).design, 'shield-generator');
}

/** The number of armor and shield dice that are subtracted from a damage roll. */
export function diceAgainst(state: State, { victim, shields }: Pick<Blow, 'victim' | 'shields'>): number {
  return at(state.tanks, victim).design.armor + sum(shields.map((projector) => shieldDice(state, projector)));
}
