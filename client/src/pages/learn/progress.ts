import type { GameId, Lesson } from '@tabletop-tanks/shared';
import { z } from 'zod';
import { StoredList } from '../../storage/list';

const solved = new StoredList('solved', z.string());

export function isSolved(game: GameId, { id }: Lesson): boolean {
  return solved.items.value.includes(`${game}/${id}`);
}

export function noteSolved(game: GameId, { id }: Lesson): void {
  solved.update((lessons) => [...new Set([...lessons, `${game}/${id}`])]);
}
