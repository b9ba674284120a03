import { at } from '@tabletop-tanks/shared/basics/lists';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { wantsQuiet } from '../data/storage/preferences';
import type { GameCard } from './common/game-card';
import type { GameView } from './common/game-view';
import { card as pencilBattle } from './pencil-battle/card';
import { card as tableTank } from './table-tank/card';
import { card as tankWars } from './tank-wars/card';

export const gameCards: readonly GameCard[] = [pencilBattle, tankWars, tableTank];
export const gameIds = gameCards.map(({ id }) => id);

export function isGameId(id: string): boolean {
  return gameIds.includes(id);
}

export function cardOf(game: GameId): GameCard {
  return at(gameCards, gameIds.indexOf(game));
}

export function loadView(game: GameId): Promise<GameView> {
  return cardOf(game).load();
}

export function isInQuietMode(game: GameId): boolean {
  return wantsQuiet.value && cardOf(game).quiet !== undefined;
}

export function gameName(game: GameId): string {
  const { name, quiet } = cardOf(game);
  return quiet && wantsQuiet.value ? quiet.name : name;
}
