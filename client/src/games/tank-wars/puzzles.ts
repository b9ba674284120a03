import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import type { Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { killOdds, puzzlePosition } from '@tabletop-tanks/shared/games/tank-wars/solo';
import type { Lesson } from '@tabletop-tanks/shared/solo/lesson';
import * as z from 'zod';
import { t as common } from '../../text';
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

export function parsePuzzle(id: string, stored: unknown): Lesson<Types> {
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
