import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { pencilBattleCore } from '@tabletop-tanks/shared/games/pencil-battle/core';
import {
  pencilSchema,
  type Action,
  type Intent,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { killOdds, sketch, type Platoon } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import { loadedDice, type Lesson } from '@tabletop-tanks/shared/solo/lesson';
import * as z from 'zod';
import { t as common } from '../../text';
import type { LessonSet } from '../common/game-view';
import { lessonText, storedPuzzles } from '../common/lessons';
import ladder from './puzzles.json';
import { t } from './text';

/** The fraction of the best odds that solves a puzzle. It allows for imprecise aim, but no other target reaches it. */
const SHARE_NEEDED = 0.8;

const puzzleSchema = z.object({
  map: z.string(),
  platoons: z.array(z.array(z.tuple([z.number(), z.number()]))),
  pencil: pencilSchema,
  best: z.number(),
  solution: pencilBattleCore.rules.schemas.intent,
});

function parsePuzzle(id: string, stored: unknown): Lesson<Types> {
  const { map, platoons, pencil, best, solution } = puzzleSchema.parse(stored);
  return {
    id,
    title: t('puzzle-title'),
    task: t('puzzle-task'),
    moral: common('odds-count'),
    position: sketch(platoons, { map }, [pencil]),
    goal: [],
    odds: { of: killOdds, best, needed: SHARE_NEEDED * best },
    solution: [solution],
  };
}

const position = (own: Platoon, enemies: Platoon, request?: object, partners?: Platoon): State =>
  sketch(partners ? [own, enemies, partners] : [own, enemies], request);

/** A party of two, with each tank at one of these points. */
function partyPosition(points: Platoon): State {
  const { rules } = pencilBattleCore;
  const options = unwrap(configureGame(rules, {}, 2, 'party'));
  const start = rules.start(options, ['standard', 'standard'], loadedDice(1));
  return { ...start, tanks: points.map(([x, y], tank) => ({ ...at(start.tanks, tank), at: { x, y } })) };
}

const flick = (type: Action, direction: number, power: number, tank = 0): Intent => ({
  type,
  tank,
  direction,
  power,
});
const KILL = { type: 'judged', verdict: 'kill' };
const ON_FLAG = { type: 'moved', to: 'flag' };
const FAR = [250, 50] as const;
const LAKE = parseOutline('172,84 184,72 204,74 214,96 212,126 198,144 178,138 170,112');
const RIDGE = parseOutline('128,74 138,68 148,78 150,100 142,112 130,104');

const LESSONS = [
  {
    id: 'flick',
    position: position([[130, 108]], [[154, 108], FAR]),
    goal: [KILL],
    solution: [flick('shoot', 0, 0.33)],
  },
  {
    id: 'move',
    position: position([[120, 108]], [FAR]),
    flag: { x: 170, y: 108, radius: 20 },
    goal: [ON_FLAG],
    solution: [flick('move', 0, 0.42)],
  },
  {
    id: 'nick',
    position: position([[130, 108]], [[154, 111.35], FAR]),
    opening: flick('shoot', 0, 0.33),
    goal: [KILL],
    solution: [flick('shoot', 8, 0.33)],
  },
  {
    id: 'lake',
    position: position([[116, 108]], [FAR], { map: { lakes: [LAKE] } }),
    flag: { x: 152, y: 108, radius: 15 },
    goal: [ON_FLAG],
    solution: [flick('move', 0, 0.29)],
  },
  {
    id: 'mountain',
    position: position(
      [
        [120, 92],
        [158, 122],
      ],
      [[158, 92], FAR],
      { map: { mountains: [RIDGE] } },
    ),
    goal: [KILL],
    solution: [flick('shoot', 270, 0.36, 1)],
  },
  {
    id: 'bounce',
    position: position([[124, 108]], [FAR], {
      goal: 'bunker',
      map: {
        bunkers: [
          [14, 108],
          [186, 108],
        ],
      },
    }),
    goal: [{ ...KILL, target: 'bunker' }],
    solution: [flick('shoot', 0, 0.6)],
  },
  {
    id: 'damage',
    position: {
      ...position([[150, 108]], [[172, 134], FAR], {
        goal: 'bunker',
        bunkerHits: 3,
        map: {
          bunkers: [
            [14, 108],
            [186, 108],
          ],
        },
      }),
      damage: [1, 2],
    },
    goal: [{ type: 'ended' }],
    solution: [flick('shoot', 0, 0.42)],
  },
  {
    id: 'partner',
    position: position([[128, 108]], [[156, 108], FAR], { teams: [0, 1, 0] }, [[141, 108]]),
    goal: [KILL],
    solution: [flick('shoot', 0, 0.36)],
  },
  {
    id: 'party',
    position: partyPosition([
      [118, 86],
      [92, 128],
      [156, 86],
      [186, 128],
    ]),
    otherOrders: [flick('shoot', 180, 0.4, 2)],
    face: 1,
    zoom: 1.5,
    goal: [{ type: 'dodged' }],
    solution: [flick('move', 120, 0.2)],
  },
] as const;

export function lessonSet(): LessonSet<Types> {
  return {
    lessons: LESSONS.map((lesson) => ({ zoom: 2, ...lesson, ...lessonText(lesson.id, t) })),
    ...storedPuzzles(parsePuzzle, ladder, () => import('./daily.json')),
  };
}
