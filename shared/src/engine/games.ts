import type { GameModule } from './game';
import { excerpt } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { ok, type Result } from '../basics/result';

export function findModule(modules: readonly GameModule[], id: string): Result<GameModule, Refusal> {
  const module = modules.find(({ rules }) => rules.id === id);
  return module
    ? ok(module)
    : refuse('unknown-game', { game: excerpt(id), games: modules.map(({ rules }) => rules.id).join(', ') });
}
