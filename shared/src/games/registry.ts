import type { GameId, GameModule } from '../engine/game';
import { findModule } from '../engine/games';
import type { Refusal } from '../text/phrase';
import type { Result } from '../basics/result';
import { pencilBattle } from './pencil-battle';
import { tableTank } from './table-tank';
import { tankWars } from './tank-wars';

export const games: Readonly<Record<GameId, GameModule>> = {
  'pencil-battle': pencilBattle,
  'tank-wars': tankWars,
  'table-tank': tableTank,
};

export function findGame(id: string): Result<GameModule, Refusal> {
  return findModule(Object.values(games), id);
}
