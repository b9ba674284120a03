// Objectives ("marked places" in the rules), which score for whoever holds them: one in the middle of the table, or three across it.
import { range } from 'es-toolkit';
import { allMaxBy, at } from '../../../basics/lists';
import { areEnemies, areOneSide, type Seat } from '../../../engine/seats';
import { advance, distance, TOLERANCE } from '../../../geometry/point';
import { polygonOf, signedDistance, type Circle } from '../../../geometry/shape';
import { TABLE_CENTRE, type BattleTable } from '../maps/table';
import { baseRadius, CLASSES } from './design';
import type { Options, State, Tank } from './state';

export const HILL: Circle = { kind: 'circle', centre: TABLE_CENTRE, radius: 3.5 };

const OBJECTIVES: readonly Circle[] = [-13, 0, 13].map((offset) => ({
  ...HILL,
  centre: { x: TABLE_CENTRE.x, y: TABLE_CENTRE.y + offset },
}));

/** A party's only objective. */
export const RING: Circle = { kind: 'circle', centre: TABLE_CENTRE, radius: 2.5 };

/** The goal `ground` has three objectives instead. */
export function hasHill({ goal, hill }: Pick<Options, 'goal' | 'hill'>): boolean {
  return hill === true && goal !== 'ground';
}

export function objectivesOf({
  goal,
  hill,
  party,
}: Pick<Options, 'goal' | 'hill' | 'party'>): readonly Circle[] {
  if (party) return [RING];
  if (goal === 'ground') return OBJECTIVES;
  return hill ? [HILL] : [];
}

/** The points scored for holding one objective for one round. */
export function pointsPerObjective({ budget }: Options): number {
  return Math.round(budget / 10);
}

export function isOnObjective(
  { design, pose }: Pick<Tank, 'design' | 'pose'>,
  { centre, radius }: Circle,
): boolean {
  return distance(pose, centre) <= radius + baseRadius(design) + TOLERANCE;
}

/** The side with the most tanks on an objective holds it. Returns that side's first seat there, or null for a tie. */
export function holderOf(state: State, objective: Circle): Seat | null {
  const seats = state.tanks
    .filter((tank) => tank.status === 'alive' && isOnObjective(tank, objective))
    .map(({ seat }) => seat);
  const leaders = allMaxBy(seats, (seat) => seats.filter((other) => !areEnemies(state, seat, other)).length);
  return areOneSide(state, leaders) ? at(leaders, 0) : null;
}

/** Whether obstacles leave no room for even the smallest tank to touch the objective. */
export function isBuried({ obstacles }: BattleTable, { centre, radius }: Circle): boolean {
  const spots = range(2 * radius + 1).flatMap((halves) =>
    range(0, 360, 15).map((way) => advance(centre, way, halves / 2)),
  );
  return spots.every((spot) =>
    obstacles.some((outline) => signedDistance(polygonOf(outline), spot) < CLASSES.light.diameter / 2),
  );
}
