import { isEqual, uniqWith } from 'es-toolkit';
import { ok, type Result } from '../basics/result';
import { excerpt } from '../text/parse';
import type { Phrase, Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import type { Dice } from './dice';

/** A user's file: plain text, or the value of a JSON file. */
export type FileContent = { readonly text: string } | { readonly json: unknown };

export interface FileReport {
  readonly summary: Phrase;
  readonly warnings: readonly Phrase[];
  readonly facts: { readonly kind: 'map' | 'army' | 'replay' } & Readonly<Record<string, unknown>>;
}

export interface NamedMap {
  readonly name: string;
}

export interface ReadMap<GameMap> {
  readonly map: GameMap;
  readonly warnings: readonly Phrase[];
}

/** A game's maps as files. */
export interface MapFormat<GameMap extends NamedMap = NamedMap> {
  readonly extension: string;
  /** Null if the file is no map of this game. */
  read(file: FileContent): Result<ReadMap<GameMap>, Refusal> | null;
  /** Warns if the sides cannot meet on this map. Too slow for every stroke of the editor. */
  tryOut?(map: GameMap): readonly Phrase[];
  write(map: GameMap): string;
  /** The value of the option `map` that asks for it. */
  request(map: GameMap): unknown;
  /** A symmetric map on which every start can reach every other. */
  generate(dice: Dice): GameMap;
  report(map: GameMap): Omit<FileReport, 'warnings'>;
}

/** For a map that a person has just brought. */
export function withTrial(maps: MapFormat, { map, warnings }: ReadMap<NamedMap>): ReadMap<NamedMap> {
  return { map, warnings: uniqWith([...warnings, ...(maps.tryOut?.(map) ?? [])], isEqual) };
}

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
