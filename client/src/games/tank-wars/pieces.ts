// Says which pieces stand on the table. `scale` is in CSS pixels per inch.
import { holderOf, objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import type { State, Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { memoize, range } from 'es-toolkit';
import { seatStyleOf } from '../../board/art/seat-style';
import { figure, flagFrames, type PieceProps } from '../../board/world';
import type { SceneContext } from '../common/game-view';
import { pennantOf } from '../common/scene';
import { baseDrawing, shadeDrawing } from './art/base';
import { hedgerows, sceneryOf } from './art/scenery';
import { COTTON, lengthOfModel, tankFigures, wreckFigure } from './art/tank';
import { enlargement, footprintOf } from './footprint';

type Entry = readonly [string, PieceProps];

/** A tank with no hit points is a wreck from the blast on, although its status changes one event later. */
export const isStanding = ({ status, hitPoints }: Tank): boolean => status === 'alive' && hitPoints > 0;

export function tankPiece(tank: Tank, scale: number): PieceProps {
  return {
    ...tank.pose,
    ...tankFigures(tank),
    base: shadeDrawing(tank.design),
    gauge: baseDrawing(tank),
    scale: enlargement(tank.design, scale),
  };
}

export function pennantOn(
  context: Pick<SceneContext, 'doodles'>,
  { seat, design }: Tank,
): PieceProps['pennant'] {
  return pennantOf(context, seat, 0.82 * lengthOfModel(design));
}

/** Wrecks, and the smoke round tanks that have laid it. */
export function besideTanks(tanks: readonly Tank[], scale: number): Entry[] {
  return tanks.flatMap((tank, index): Entry[] => {
    const { radius } = footprintOf(tank, scale);
    if (isStanding(tank))
      return range(tank.inSmoke ? 7 : 0).map((tuft) => [
        `smoke ${index} ${tuft}`,
        {
          ...advance(tank.pose, 140 + tuft * 43, radius * 0.95),
          body: COTTON,
          scale: radius * 0.3,
          alpha: 0.9,
          sway: 0.12,
        },
      ]);
    if (tank.status === 'reserve' || tank.status === 'withdrawn') return [];
    const wreck = {
      ...tank.pose,
      body: wreckFigure(tank),
      scale: enlargement(tank.design, scale),
      plume: '#55504d',
    };
    // Tanks drive over wrecks.
    return [[`wreck ${index}`, { ...wreck, isScenery: true, depthBias: -100 }]];
  });
}

export function sceneryPieces({ options }: State): Entry[] {
  const props = sceneryOf(options.map).flatMap((scenery) => scenery.props);
  return [...props, ...(options.party ? [] : hedgerows())].map(
    ({ x, y, heading = 0, model, sways, steams }, index) => {
      const body = figure(`scenery ${index}`, () => model);
      const motion = { sway: sways ? 0.025 : 0, plume: steams ? '#ffffff' : null };
      // The shadows of what stands on obstacles are painted on the felt. The wood on the rim never hides a tank.
      const place = index < props.length ? { shadow: 0 } : { shadow: 1, depthBias: -100 };
      return [body.key, { x, y, heading, body, ...motion, ...place, isScenery: true }];
    },
  );
}

const flagOf = memoize(flagFrames);

/** A flag on each objective, in the colour of the side that holds it. */
export function objectiveFlags(state: State, isTurned: boolean): Entry[] {
  return objectivesOf(state.options).map((objective, index) => {
    const holder = holderOf(state, objective);
    const body = flagOf(holder === null ? '#f6f1e2' : seatStyleOf(holder).colour);
    return [
      `flag ${index}`,
      { ...objective.centre, body, scale: 3.4, heading: isTurned ? 90 : 0, isScenery: true },
    ];
  });
}
