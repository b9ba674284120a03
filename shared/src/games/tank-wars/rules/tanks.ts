import { range, sumBy } from 'es-toolkit';
import { at, patchAt } from '../../../basics/lists';
import { areEnemies, sidesFor, teamOf, type Seat } from '../../../engine/seats';
import { distance } from '../../../geometry/point';
import type { Circle } from '../../../geometry/shape';
import type { Army } from './army';
import { baseRadius, CLASSES, has, type Design } from './design';
import { ROCKETS, type Options, type State, type Tank } from './state';

export const FRESH_TURN = { moved: false, shots: 0, hasStruck: false, spent: false };

export function newTank(seat: Seat, design: Design): Tank {
  return {
    seat,
    design,
    status: 'reserve',
    pose: { x: 0, y: 0, heading: 0 },
    hitPoints: CLASSES[design.class].hitPoints,
    rockets: has(design, 'rocket') ? ROCKETS : 0,
    inSmoke: false,
    disabled: false,
    ...FRESH_TURN,
  };
}

/** The state before any tank is placed. */
export function newBattle(options: Options, armies: readonly Army[], first: Seat): State {
  return {
    options,
    tanks: armies.flatMap((army, seat) => army.tanks.map((design) => newTank(seat, design))),
    scores: armies.map(() => 0),
    ...sidesFor(options),
    phase: 'placing',
    first,
    active: first,
    round: 0,
    turn: 1,
    tray: [],
    outcome: null,
  };
}

export function withTank(state: State, tank: number, patch: Partial<Tank>): State {
  return { ...state, tanks: patchAt(state.tanks, tank, patch) };
}

export function tanksWhere({ tanks }: State, accept: (tank: Tank) => boolean): number[] {
  return range(tanks.length).filter((index) => accept(at(tanks, index)));
}

/** Whether the tank is on the table, or waiting to be placed. */
export function isInPlay({ status }: Tank): boolean {
  return status === 'alive' || status === 'reserve';
}

export function livingTanks(state: State, seat?: Seat): number[] {
  return tanksWhere(state, (tank) => tank.status === 'alive' && (seat === undefined || tank.seat === seat));
}

export function enemiesOf(state: State, seat: Seat): number[] {
  return tanksWhere(state, (tank) => tank.status === 'alive' && areEnemies(state, seat, tank.seat));
}

export function budgetOf({ budget, handicaps }: Options, seat: Seat): number {
  return handicaps?.[seat]?.budget ?? budget;
}

export function teamScore(state: State, seat: Seat): number {
  // Scores are multiples of 1/80. Round the sum to remove floating-point error.
  return Math.round(80 * sumBy(teamOf(state, seat), (each) => at(state.scores, each))) / 80;
}

export function contenders({ scores, tanks }: State): Seat[] {
  return range(scores.length).filter((seat) => tanks.some((tank) => tank.seat === seat && isInPlay(tank)));
}

export function baseOf({ design, pose }: Pick<Tank, 'design' | 'pose'>): Circle {
  return { kind: 'circle', centre: pose, radius: baseRadius(design) };
}

/** The distance between the edges of two tanks' bases. */
export function gapOf(a: Tank, b: Tank): number {
  return distance(a.pose, b.pose) - baseRadius(a.design) - baseRadius(b.design);
}
