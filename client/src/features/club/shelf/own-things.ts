// Copies maps and armies between the player's own storage and a club's shelf.
import { fail, ok, type Result } from '@tabletop-tanks/shared/basics/result';
import type { SharedThing } from '@tabletop-tanks/shared/club/requests';
import { dataLimitRefusal } from '@tabletop-tanks/shared/text/data-limits';
import { nameSchema, UNTITLED } from '@tabletop-tanks/shared/text/names';
import { isRecord } from '@tabletop-tanks/shared/text/parse';
import { attempt, omit } from 'es-toolkit';
import { localThings, replaceLocalThings } from '../../../data/player/shelves';
import { randomHex } from '../../../data/storage/random-hex';
import { readMap } from '../../../games/common/maps/saved-maps';
import { isGameId, loadView } from '../../../games/registry';
import { t } from '../text';

type Item = Readonly<Record<string, unknown>>;

function itemIn(text: string): Item | null {
  const [, item] = attempt((): unknown => JSON.parse(text));
  return isRecord(item) && !dataLimitRefusal(item) ? omit(item, ['id']) : null;
}

/** Null for a map that cannot be played, such as a draft. */
async function nameOf(shelf: SharedThing['shelf'], { game, text, name }: Item): Promise<string | null> {
  if (shelf === 'armies') return nameSchema.safeParse(name).data ?? UNTITLED;
  if (typeof game !== 'string' || !isGameId(game) || typeof text !== 'string') return null;
  const read = readMap((await loadView(game)).module, text);
  return read.ok ? read.value.map.name : null;
}

/** The id is left out, so that two copies of a thing have the same text. */
export async function shareableThings(): Promise<SharedThing[]> {
  const things = [];
  for (const { shelf, text } of localThings()) {
    const item = itemIn(text);
    if (shelf === 'solved' || !item) continue;
    const name = await nameOf(shelf, item);
    if (name !== null) things.push({ shelf, name, text: JSON.stringify(item) });
  }
  return things;
}

/** Does nothing if the player already has a copy. */
export async function keepCopy({
  shelf,
  text,
}: SharedThing): Promise<Result<null, { code: string; message: string }>> {
  const item = itemIn(text);
  if (!item || (await nameOf(shelf, item)) === null)
    return fail({ code: 'unreadable', message: t('thing-unreadable') });
  const things = localThings();
  if (
    !things.some(
      (thing) => thing.shelf === shelf && JSON.stringify(itemIn(thing.text)) === JSON.stringify(item),
    )
  ) {
    const id = randomHex();
    replaceLocalThings([...things, { shelf, id, text: JSON.stringify({ id, ...item }) }]);
  }
  return ok(null);
}
