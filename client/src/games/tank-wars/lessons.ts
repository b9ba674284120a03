import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { PIRATE_TANK, tank } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { armyOf, PARTY_DESIGNS } from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import type {
  Intent,
  Options,
  Piece,
  State,
  Types,
} from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { killOdds, puzzlePosition, sketch, type Placed } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import { loadedDice, type Lesson } from '@tabletop-tanks/shared/solo/lesson';
import * as z from 'zod';
import { t as common } from '../../text';
import type { LessonSet } from '../common/game-view';
import { lessonText, storedPuzzles } from '../common/lessons';
import ladder from './puzzles.json';
import { t } from './text';

/** The fraction of the best odds that solves a puzzle. No other pair of tank and target reaches it. */
const SHARE_NEEDED = 0.85;

const tankSchema = z.tuple([z.string(), z.number(), z.number(), z.number(), z.int(), z.int()]);
const puzzleSchema = z.object({
  map: z.string(),
  armies: z.array(z.array(tankSchema)),
  best: z.number(),
  solution: z.array(tankWarsCore.rules.schemas.intent),
});

function parsePuzzle(id: string, stored: unknown): Lesson<Types> {
  const { map, armies, best, solution } = puzzleSchema.parse(stored);
  return {
    id,
    title: t('puzzle-title'),
    task: t('puzzle-task'),
    moral: common('odds-count'),
    position: puzzlePosition(map, armies),
    goal: [],
    odds: { of: killOdds, best, needed: SHARE_NEEDED * best },
    solution,
  };
}

/** Builds a lesson's state, with the first tank as the player's. With teams, each tank gets its own seat. */
function position(
  placed: readonly Placed[],
  obstacles: readonly string[] = [],
  request: Partial<Options> = {},
): State {
  const armies = request.teams ? placed.map((each) => [each]) : [placed.slice(0, 1), placed.slice(1)];
  return sketch(armies, { map: { obstacles: obstacles.map(parseOutline) }, ...request });
}

/** A party with a seat for each tank. */
function partyPosition(placed: readonly Placed[]): State {
  const { rules } = tankWarsCore;
  const options = unwrap(configureGame(rules, {}, placed.length, 'party'));
  const start = rules.start(
    options,
    placed.map(([design]) => armyOf(design)),
    loadedDice(1),
  );
  return {
    ...start,
    tanks: placed.map(([, x, y, heading = 0], seat) => ({
      ...at(start.tanks, seat),
      pose: { x, y, heading },
    })),
  };
}

const GUNNER = tank('Lancer', 'medium', [12, 9, 4, 2]);
const SKIFF = tank('Skiff', 'light', [8, 12, 4, 1]);
const BASTION = tank('Bastion', 'heavy', [8, 9, 7, 5]);
const GIANT = tank('Giant', 'super-heavy', [6, 12, 9, 7]);
const FAR: Placed = [BASTION, 44, 4];

const drive = (...path: Piece[]): Intent => ({ type: 'move', tank: 0, path });
const fireAt = (target: number, rocket = false): Intent => ({
  type: 'attack',
  tank: 0,
  target,
  weapon: 'gun',
  rocket,
});
const ON_FLAG = { type: 'moved', to: 'flag' };
const KILL = { type: 'destroyed' };
const NO_DAMAGE = { type: 'struck', result: 0 };

const LESSONS = [
  {
    id: 'drive',
    position: position([[GUNNER, 17, 18], FAR]),
    flag: { x: 26, y: 18, radius: 2.5 },
    goal: [ON_FLAG],
    solution: [drive({ steer: 'straight', length: 9 })],
  },
  {
    id: 'radius',
    position: position([[GUNNER, 24, 15], FAR], ['17,16.5 23,16.5 23,17.5 17,17.5']),
    flag: { x: 20, y: 19.5, radius: 1.8 },
    goal: [ON_FLAG],
    solution: [drive({ steer: 'right', length: 6.283 }, { steer: 'straight', length: 4 })],
  },
  {
    id: 'fire',
    position: position([[GUNNER, 14, 18], [SKIFF, 30, 18], FAR]),
    goal: [KILL],
    solution: [drive({ steer: 'straight', length: 7 }), fireAt(1)],
  },
  {
    id: 'armor',
    position: position([
      [GUNNER, 20, 18],
      [BASTION, 26, 15],
      [SKIFF, 28, 22],
    ]),
    goal: [KILL],
    avoid: [NO_DAMAGE],
    solution: [fireAt(2)],
  },
  {
    id: 'sight',
    position: position([[GUNNER, 20, 17, 90], [SKIFF, 26, 19], FAR], ['22.5,13 24,13 24,20 22.5,20']),
    goal: [KILL],
    solution: [drive({ steer: 'straight', length: 8 }), fireAt(1)],
  },
  {
    id: 'rocket',
    position: position([[PIRATE_TANK, 19, 18], [PIRATE_TANK, 29, 18], FAR]),
    goal: [KILL],
    avoid: [NO_DAMAGE],
    solution: [fireAt(1, true)],
  },
  {
    id: 'second',
    position: position([[GIANT, 19, 18], [GUNNER, 29, 15], [SKIFF, 29, 22], FAR], [], {
      secondWeapon: 'shared',
    }),
    goal: [
      { ...KILL, tank: 1 },
      { ...KILL, tank: 2 },
    ],
    solution: [fireAt(1), fireAt(2)],
  },
  {
    id: 'ground',
    position: position(
      [
        [SKIFF, 16, 17],
        [BASTION, 28, 18],
        [SKIFF, 23, 20.5, 0],
      ],
      [],
      { hill: true, teams: [0, 1, 0] },
    ),
    flag: { x: 24, y: 18, radius: 4 },
    goal: [ON_FLAG],
    solution: [drive({ steer: 'straight', length: 6 })],
  },
  {
    id: 'party',
    position: partyPosition([
      [PARTY_DESIGNS.gatling, 24, 27, 270],
      [PARTY_DESIGNS.bombard, 19, 14.5, 0],
      [PARTY_DESIGNS.howitzer, 30, 14.5, 180],
    ]),
    otherOrders: [
      { type: 'order', target: 2 },
      { type: 'order', target: 1 },
    ],
    zoom: 1,
    goal: [
      { type: 'held', seat: 0 },
      { type: 'struck', tank: 0, victim: 1 },
    ],
    solution: [{ type: 'order', path: [{ steer: 'straight', length: 8 }], target: 1 }],
  },
] as const;

export function lessonSet(): LessonSet<Types> {
  return {
    lessons: LESSONS.map((lesson) => ({ face: 4, zoom: 1.8, ...lesson, ...lessonText(lesson.id, t) })),
    ...storedPuzzles(parsePuzzle, ladder, () => import('./daily.json')),
  };
}
