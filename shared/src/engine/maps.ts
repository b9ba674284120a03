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

/** Reads, writes and generates a game's map files. */
export interface MapFormat<GameMap extends NamedMap = NamedMap> {
  readonly extension: string;
  /** Returns null if the file is not a map for this game. */
  read(file: FileContent): Result<ReadMap<GameMap>, Refusal> | null;
  /** Returns warnings if the sides cannot reach each other on this map. Too slow to run after every edit. */
  checkPlayable?(map: GameMap): readonly Phrase[];
  write(map: GameMap): string;
  /** The value to give the `map` option to play on this map. */
  request(map: GameMap): unknown;
  /** Generates a random symmetric map, on which every starting point can reach every other. */
  generate(dice: Dice): GameMap;
  report(map: GameMap): Omit<FileReport, 'warnings'>;
}

/** Adds the warnings of the slow reachability check to a map that a user has just imported. */
export function withPlayabilityWarnings(
  maps: MapFormat,
  { map, warnings }: ReadMap<NamedMap>,
): ReadMap<NamedMap> {
  return { map, warnings: uniqWith([...warnings, ...(maps.checkPlayable?.(map) ?? [])], isEqual) };
}

/** Resolves the `map` option, which is either the id of a built-in map or a custom map as JSON. */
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
