import type { GameId, Lesson } from '@tabletop-tanks/shared';
import { z } from 'zod';
import { stored } from '../../storage';

const slot = stored('solved', z.array(z.string()));

export function isSolved(game: GameId, { id }: Lesson): boolean {
  return slot.read()?.includes(`${game}/${id}`) ?? false;
}

export function noteSolved(game: GameId, { id }: Lesson): void {
  slot.write([...new Set([...(slot.read() ?? []), `${game}/${id}`])]);
}
