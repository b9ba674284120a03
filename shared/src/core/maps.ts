import { excerpt } from './parse';
import type { Refusal } from './phrase';
import { refuse } from './phrases';
import { ok, type Result } from './result';

/** A request names a shipped map by its id, or brings a map of its own as JSON. */
export function chooseMap<GameMap>(
  choice: unknown,
  shipped: Readonly<Record<string, GameMap>>,
  parseOwn: (input: unknown) => Result<GameMap, Refusal>,
): Result<GameMap, Refusal> {
  if (typeof choice !== 'string') return parseOwn(choice);
  const found = Object.entries(shipped).find(([id]) => id === choice);
  return found
    ? ok(found[1])
    : refuse('unknown-map', { map: excerpt(choice), maps: Object.keys(shipped).join(', ') });
}
