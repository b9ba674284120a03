import type { GameId } from '@tabletop-tanks/shared/engine/game';
import * as z from 'zod';
import { StoredList } from './list';

const gamesMet = new StoredList('games-met', z.string());

/** Whether this browser has made a move in a match of the game. */
export function hasPlayedGame(game: GameId): boolean {
  return gamesMet.items.value.includes(game);
}

export function notePlayedGame(game: GameId): void {
  if (!hasPlayedGame(game)) gamesMet.update((games) => [...games, game]);
}
