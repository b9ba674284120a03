import type { GameModule } from './game';
import { excerpt } from './parse';
import type { Refusal } from './phrase';
import { refuse } from './phrases';
import { ok, type Result } from './result';

export function findModule(modules: readonly GameModule[], id: string): Result<GameModule, Refusal> {
  const module = modules.find(({ rules }) => rules.id === id);
  return module
    ? ok(module)
    : refuse('unknown-game', { game: excerpt(id), games: modules.map(({ rules }) => rules.id).join(', ') });
}
