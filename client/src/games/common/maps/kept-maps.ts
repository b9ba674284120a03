import {
  asTextFile,
  fail,
  ok,
  withTrial,
  phrase,
  readFileContent,
  type GameCore,
  type GameId,
  type NamedMap,
  type ReadMap,
  type Refusal,
  type Result,
  type TextFile,
} from '@tabletop-tanks/shared';
import { z } from 'zod';
import { Shelf } from '../../../data/storage/shelf';

const keptSchema = z.object({ id: z.string(), game: z.string(), text: z.string() });
/** A map as its file's text. It may be a draft that cannot be played yet. */
export type KeptMap = z.infer<typeof keptSchema>;

export const mapShelf = new Shelf('maps', keptSchema);

export function mapsOf(game: GameId): KeptMap[] {
  return mapShelf.items.value.filter((kept) => kept.game === game);
}

/** Files, links, pasted text and drafts all come through here. */
export function readMap(
  { maps }: Pick<GameCore, 'maps'>,
  source: TextFile | string,
): Result<ReadMap<NamedMap>, Refusal> {
  const content = readFileContent(typeof source === 'string' ? asTextFile(source) : source);
  return content.ok ? (maps.read(content.value) ?? fail(phrase('file-not-map'))) : content;
}

/** For a map that a person has just brought, which is tried out as well. */
export function openMap(
  module: Pick<GameCore, 'maps'>,
  source: TextFile | string,
): ReturnType<typeof readMap> {
  const read = readMap(module, source);
  return read.ok ? ok(withTrial(module.maps, read.value)) : read;
}
