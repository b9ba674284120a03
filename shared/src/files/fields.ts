import { isRecord } from '../text/parse';

/** Reads a field of a JSON object, ignoring the case of its name. */
export function fieldOf(json: unknown, name: string): unknown {
  return isRecord(json)
    ? Object.entries(json).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
    : undefined;
}

/** Whether a JSON file's `game` field names this game or, if it has no such field, it has one of `fields`. */
export function isFileOf(game: string, fields: readonly string[], json: unknown): boolean {
  const named = fieldOf(json, 'game');
  return typeof named === 'string'
    ? named.trim().toLowerCase() === game
    : fields.some((field) => fieldOf(json, field) !== undefined);
}
