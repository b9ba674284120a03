import { fail, ok, type Result } from '@tabletop-tanks/shared/basics/result';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import { withPlayabilityWarnings, type NamedMap, type ReadMap } from '@tabletop-tanks/shared/engine/maps';
import { asTextFile, readFileContent, type TextFile } from '@tabletop-tanks/shared/files/content';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { z } from 'zod';
import { Shelf } from '../../../data/storage/shelf';

const keptSchema = z.object({ id: z.string(), game: z.string(), text: z.string() });
/** A map that the player has saved, as the text of its file. It may be an unplayable draft. */
export type SavedMap = z.infer<typeof keptSchema>;

export const mapShelf = new Shelf('maps', keptSchema);

export function mapsOf(game: GameId): SavedMap[] {
  return mapShelf.items.value.filter((kept) => kept.game === game);
}

/** Parses a map from any source: a file, a share link, pasted text or a saved draft. */
export function readMap(
  { maps }: Pick<GameCore, 'maps'>,
  source: TextFile | string,
): Result<ReadMap<NamedMap>, Refusal> {
  const content = readFileContent(typeof source === 'string' ? asTextFile(source) : source);
  return content.ok ? (maps.read(content.value) ?? fail(phrase('file-not-map'))) : content;
}

/** Like `readMap`, plus the slow playability check. For a map that the user has just imported. */
export function openMap(
  module: Pick<GameCore, 'maps'>,
  source: TextFile | string,
): ReturnType<typeof readMap> {
  const read = readMap(module, source);
  return read.ok ? ok(withPlayabilityWarnings(module.maps, read.value)) : read;
}
