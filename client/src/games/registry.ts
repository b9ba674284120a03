import type { GameId } from '@tabletop-tanks/shared';
import type { GameCard, GameView } from '../kit/game-view';

export const gameCards: Readonly<Record<GameId, GameCard>> = {
  'pencil-battle': {
    maxSeats: 2,
    quietName: 'armageddon',
    cover: async () => (await import('./pencil-battle/art/cover')).cover,
    load: async () => (await import('./pencil-battle')).view,
  },
  'tank-wars': {
    maxSeats: 4,
    cover: async () => (await import('./tank-wars/art/cover')).cover,
    load: async () => (await import('./tank-wars')).view,
    workshop: {
      path: 'garage',
      load: async () =>
        (await Promise.all([import('./tank-wars/garage/garage-page'), loadView('tank-wars')]))[0].GaragePage,
    },
  },
  'table-tank': {
    maxSeats: 4,
    cover: async () => (await import('./table-tank/art/cover')).cover,
    load: async () => (await import('./table-tank')).view,
  },
};

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(gameCards, id);
}

export const gameIds = Object.keys(gameCards).filter(isGameId);

/** With its words in the page's language. */
export async function loadView(game: GameId): Promise<GameView> {
  const view = await gameCards[game].load();
  await view.loadText();
  return view;
}
