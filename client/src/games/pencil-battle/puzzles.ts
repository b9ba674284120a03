import { pencilBattleCore } from '@tabletop-tanks/shared/games/pencil-battle/core';
import { pencilSchema, type Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { killOdds, sketch } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import type { Lesson } from '@tabletop-tanks/shared/solo/lesson';
import * as z from 'zod';
import { t as common } from '../../text';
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

export function parsePuzzle(id: string, stored: unknown): Lesson<Types> {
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
