import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { withPlayer } from '@tabletop-tanks/shared/games/table-tank/rules/apply';
import type { Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { rules } from '@tabletop-tanks/shared/games/table-tank/rules/rules';
import {
  intentSchema,
  stateSchema,
  type Intent,
  type Options,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { sketch } from '@tabletop-tanks/shared/games/table-tank/solo';
import { loadedDice, type Flag, type Lesson } from '@tabletop-tanks/shared/solo/lesson';
import * as z from 'zod';
import type { LessonSet } from '../common/game-view';
import { lessonText, storedPuzzles } from '../common/lessons';
import ladder from './puzzles.json';
import { t } from './text';

/** `odds` is the difficulty: about one route in that many solves the puzzle. */
const puzzleSchema = z.object({ odds: z.number(), position: stateSchema, solution: intentSchema });

function parsePuzzle(id: string, stored: unknown): Lesson<Types> {
  const { odds, position, solution } = puzzleSchema.parse(stored);
  const { roll, steps, active } = position;
  return {
    id,
    title: t('puzzle-title'),
    task: t('puzzle-task', { roll, ice: steps > roll ? 'yes' : 'no' }),
    moral: t('puzzle-moral', { odds }),
    position,
    goal: [{ type: 'destroyed', seat: 1 - active }],
    avoid: [{ type: 'destroyed', seat: active }],
    solution: [solution],
  };
}

const LETTERS: Readonly<Record<string, Direction>> = { n: 'north', e: 'east', s: 'south', w: 'west' };

/** `drive('sse')` goes south, south, east. */
function drive(route: string, rest: Partial<Intent> = {}): Intent[] {
  return [{ type: 'drive', route: route.split('').flatMap((letter) => LETTERS[letter] ?? []), ...rest }];
}

function position(map: string, roll: number, level = 1, request: Partial<Options> = {}): State {
  return withPlayer(sketch(map, roll, request), 0, { level });
}

/** A party of two with a roll of 2, in which only the other tank can reach the crate. */
function partyPosition(): State {
  const start = rules.start(unwrap(configureGame(rules, {}, 2, 'party')), [null, null], loadedDice(2));
  const placed = withPlayer(start, 0, { cell: { x: 1, y: 0 }, facing: 'east' });
  return { ...withPlayer(placed, 1, { cell: { x: 4, y: 2 }, facing: 'west' }), crates: [{ x: 2, y: 2 }] };
}

const flagOn = (x: number, y: number): Flag => ({ x, y, radius: 0 });
const ON_FLAG = { type: 'drove', to: 'flag' };
const KILL = { type: 'destroyed', seat: 1 };

const LESSONS = [
  {
    id: 'steps',
    position: position('1.../.#~./.#../...2/base 1 facing east', 4),
    flag: flagOn(2, 0),
    goal: [ON_FLAG],
    solution: drive('eeew'),
  },
  {
    id: 'lanes',
    position: position('~~.~~/1..../~~.~./2..~./npc c1 level 2 facing south/base 2 facing east', 4),
    flag: flagOn(4, 1),
    goal: [ON_FLAG],
    solution: drive('eeee'),
  },
  {
    id: 'behind',
    position: position('~~~~~/1..../..2../~~~~~/base 2 facing west', 6),
    goal: [KILL],
    solution: drive('eeeesw', { shoot: true }),
  },
  {
    id: 'guard',
    position: position('1~~~~/.~~~~/....2/.~~~~', 2),
    flag: flagOn(0, 2),
    goal: [ON_FLAG, { type: 'turned', facing: 'east' }],
    solution: drive('ss', { face: 'east' }),
  },
  {
    id: 'bricks',
    position: position('..@../1.#../..@../..@.2', 3),
    goal: [{ type: 'broke' }],
    solution: drive('nse', { shoot: true }),
  },
  {
    id: 'range',
    position: position('...~./1%.~2/...~./...~./base 2 facing north', 4, 2),
    goal: [KILL],
    solution: drive('sene', { shoot: true }),
  },
  {
    id: 'boost',
    position: {
      ...position('1..../...../...../....2', 5, 2, { level: 2, crates: true }),
      crates: [{ x: 2, y: 1 }],
      nextCrate: undefined,
    },
    goal: [{ type: 'crate-taken' }],
    solution: drive('eeesw'),
  },
  {
    id: 'headquarters',
    position: position(
      '~~~3#/1..../#~~~#/.#2../base 3 facing south/headquarters 1 at a4/headquarters 2 at e2',
      3,
      1,
      { goal: 'headquarters', teams: [0, 1, 0] },
    ),
    goal: [{ type: 'razed' }],
    solution: drive('eee', { shoot: true }),
  },
  {
    id: 'party',
    position: partyPosition(),
    otherOrders: drive('ww'),
    goal: [KILL],
    solution: drive('es'),
  },
] as const;

export function lessonSet(): LessonSet<Types> {
  return {
    lessons: LESSONS.map((lesson) => ({
      ...lesson,
      avoid: [{ type: 'destroyed', seat: 0 }],
      ...lessonText(lesson.id, t),
    })),
    ...storedPuzzles(parsePuzzle, ladder, () => import('./daily.json')),
  };
}
