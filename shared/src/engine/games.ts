import { fail, ok, unwrap, type Result } from '../basics/result';
import { excerpt } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { phrase } from '../text/phrases';
import type { GameId } from './game';
import type { GameCore, GameModule } from './game-module';

export type Games<Module extends GameCore = GameModule> = Readonly<Record<GameId, Module>>;

export function gamesOf<Module extends GameCore = GameModule>(...modules: readonly Module[]): Games<Module> {
  return Object.fromEntries(modules.map((module) => [module.rules.id, module]));
}

/** Looks up an untrusted id, and returns a refusal if there is no such game. */
export function findGame<Module extends GameCore>(games: Games<Module>, id: string): Result<Module, Refusal> {
  const module = Object.hasOwn(games, id) ? games[id] : undefined;
  return module ? ok(module) : fail(unknownGame(id, Object.keys(games)));
}

/** Looks up a trusted id, such as a stored match's, and throws if there is no such game. */
export function gameOf(games: Games, id: GameId): GameModule {
  return unwrap(findGame(games, id));
}

export function unknownGame(id: string, known: readonly GameId[]): Refusal {
  return phrase('unknown-game', { game: excerpt(id), games: known.join(', ') });
}
