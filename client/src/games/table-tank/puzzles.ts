import { intentSchema, stateSchema, type Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import type { Lesson } from '@tabletop-tanks/shared/solo/lesson';
import * as z from 'zod';
import { t } from './text';

/** `odds` is the difficulty: about one route in that many solves the puzzle. */
const puzzleSchema = z.object({ odds: z.number(), position: stateSchema, solution: intentSchema });

export function parsePuzzle(id: string, stored: unknown): Lesson<Types> {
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
