import { isRecord } from '../text/parse';

/** A field of a JSON object, whatever its letter case. */
export function fieldOf(json: unknown, name: string): unknown {
  return isRecord(json)
    ? Object.entries(json).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
    : undefined;
}

/** Whether a JSON file says that it is for this game, or names none and has one of its fields. */
export function isFileOf(game: string, fields: readonly string[], json: unknown): boolean {
  const named = fieldOf(json, 'game');
  return typeof named === 'string'
    ? named.trim().toLowerCase() === game
    : fields.some((field) => fieldOf(json, field) !== undefined);
}
