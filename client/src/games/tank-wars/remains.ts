// What the battle has left on the felt. It comes from the log, so it is the same after a reload or a rewind.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { pathLength, poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import type { Aimed, State, Tank, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { advance, bearing, type Point } from '@tabletop-tanks/shared/geometry/point';
import { crosses } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import { scorch } from '../../board/art/particles';
import type { PastEvent } from '../../board/playback/past';
import type { Disc } from '../../board/stage';
import type { Mark, PieceProps } from '../../board/world';
import { sootMark, TRACK_PRINT } from './art/base';
import { lengthOfModel, lostBrick } from './art/tank';
import { footprintOf } from './footprint';
import { isStanding } from './pieces';

const DRIVES_REMEMBERED = 8;
const MISSES_REMEMBERED = 12;
const WOUNDS_REMEMBERED = 10;

type Past = readonly PastEvent<Types>[];

/** The prints of a drive, or of the first `share` of it. */
export function tracksOf({ event, before }: PastEvent<Types>, share = 1, alpha = 0.3): Mark[] {
  if (event.type !== 'moved') return [];
  const { pose, design } = at(before.tanks, event.tank);
  const size = Math.max(0.5, 0.26 * lengthOfModel(design));
  return range(Math.floor((share * pathLength(event.path)) / size)).map((print) => ({
    ...poseAlong(pose, event.path, event.radius, (print + 0.5) * size),
    drawing: TRACK_PRINT,
    size,
    alpha,
  }));
}

/** Where a shell that misses lands: beside its target, on a side that the roll picks unless an obstacle is in the way. */
export function landingOf({ tank, target, roll }: Aimed, { tanks, options }: State): Point {
  const [from, { pose, design }] = [at(tanks, tank).pose, at(tanks, target)];
  const spots = (roll % 2 ? [1, -1] : [-1, 1]).map((side) =>
    advance(pose, bearing(from, pose) + side * (88 + 7 * roll), 2.3 + lengthOfModel(design) / 2),
  );
  return (
    spots.find((spot) => !options.map.obstacles.some((outline) => crosses([from, spot], outline))) ??
    at(spots, 0)
  );
}

/** Where a shot's line ends: at its target, or at the spot where a shell that missed came down. */
export function endOfShot(shot: Aimed, state: State, scale: number): Disc {
  const isWide = shot.weapon === 'gun' && !shot.hit;
  return isWide ? { ...landingOf(shot, state), radius: 0 } : footprintOf(at(state.tanks, shot.target), scale);
}

/** The angle of each turret that has been aimed. It stays where it last pointed. */
export function turretAims(past: Past): Map<number, number> {
  return new Map(
    past.flatMap(({ event, before: { tanks } }) => {
      if (event.type !== 'aimed' || event.weapon === 'emp') return [];
      const { pose } = at(tanks, event.tank);
      return [[event.tank, bearing(pose, at(tanks, event.target).pose) - pose.heading] as const];
    }),
  );
}

export function marksOf(past: Past, tanks: readonly Tank[]): Mark[] {
  const drives = past.filter(({ event }) => event.type === 'moved').slice(-DRIVES_REMEMBERED);
  const misses = past.flatMap(({ event, before }) =>
    event.type === 'aimed' && event.weapon === 'gun' && !event.hit
      ? [{ ...landingOf(event, before), drawing: sootMark(event.roll), size: 0.9, alpha: 0.85 }]
      : [],
  );
  const burns = tanks
    .filter((tank) => tank.status === 'wreck' || (tank.status === 'alive' && !isStanding(tank)))
    .map(({ pose, design }, index) => ({
      ...pose,
      drawing: scorch(index),
      size: 1.4 + 0.6 * lengthOfModel(design),
      alpha: 0.65,
    }));
  return [
    // Older tracks fade, so that the table stays easy to read.
    ...drives.flatMap((drive, index) =>
      tracksOf(drive, 1, 0.3 * (1 - (drives.length - 1 - index) / DRIVES_REMEMBERED)),
    ),
    ...misses.slice(-MISSES_REMEMBERED),
    ...burns,
  ];
}

/** Two bricks on the felt for each wound. */
export function lostBricks(past: Past): (readonly [string, PieceProps])[] {
  const wounds = past.flatMap(({ event, before }) =>
    event.type === 'struck' && event.cause !== 'emp' && event.result > 0 && event.hitPoints > 0
      ? [
          {
            id: `${event.victim} ${event.hitPoints}`,
            left: event.hitPoints,
            victim: at(before.tanks, event.victim),
          },
        ]
      : [],
  );
  return wounds.slice(-WOUNDS_REMEMBERED).flatMap(({ id, left, victim: { pose, design, seat } }) =>
    range(2).map((piece) => {
      const heading = left * 97 + piece * 140;
      const point = advance(pose, heading, 1.1 + 0.55 * lengthOfModel(design) + 0.4 * piece);
      return [
        `brick ${id} ${piece}`,
        {
          ...point,
          heading: 2 * heading,
          body: lostBrick(seat),
          scale: 0.75,
          isScenery: true,
          depthBias: -100,
        },
      ] as const;
    }),
  );
}
