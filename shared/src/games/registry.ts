import type { GameId, GameModule } from '../core/game';
import { excerpt } from '../core/parse';
import type { Refusal } from '../core/phrase';
import { refuse } from '../core/phrases';
import { ok, type Result } from '../core/result';
import { pencilBattle } from './pencil-battle';
import { tableTank } from './table-tank';
import { tankWars } from './tank-wars';

export const games: Readonly<Record<GameId, GameModule>> = {
  'pencil-battle': pencilBattle,
  'tank-wars': tankWars,
  'table-tank': tableTank,
};

export function findGame(id: string): Result<GameModule, Refusal> {
  const module = Object.values(games).find(({ rules }) => rules.id === id);
  return module
    ? ok(module)
    : refuse('unknown-game', { game: excerpt(id), games: Object.keys(games).join(', ') });
}
