// Solved lessons, stars and daily results. They are synced between a player's devices.
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { Lesson } from '@tabletop-tanks/shared/solo/lesson';
import type { Marks } from '@tabletop-tanks/shared/solo/progress';
import * as z from 'zod';
import { StoredList } from './list';

const solved = new StoredList('solved', z.string());

export const marks = solved.items;

export function changeMarks(change: (before: Marks) => Marks): void {
  solved.update(change);
}

export function isSolved(game: GameId, { id }: Lesson): boolean {
  return marks.value.includes(`${game}/${id}`);
}

export function noteSolved(game: GameId, { id }: Lesson): void {
  changeMarks((before) => [...new Set([...before, `${game}/${id}`])]);
}
