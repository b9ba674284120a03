// Syncs this browser's armies, maps and progress with the server, which keeps both of two conflicting edits.
import { effect, signal } from '@preact/signals';
import { hashToken as hashOf } from '@tabletop-tanks/shared/match/secrets';
import type { KeptChange } from '@tabletop-tanks/shared/player/routes';
import { SHELVES, type Kept, type KeptThing } from '@tabletop-tanks/shared/player/views';
import { debounce, Mutex, uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { playerApi, type Reply } from '../net/api';
import { browserArea } from '../storage/area';
import { Slot } from '../storage/slot';
import { me, refreshMe } from './me';
import { isIntact, isReadable, localThings, replaceLocalThings } from './shelves';

const AFTER_AN_EDIT_MS = 1000;
const BYTES_AT_ONCE = 200_000;
const NO_ROOM = ['too-much-kept', 'no-room-to-keep'];

const basesSchema = z.object({
  player: z.string(),
  restoredAt: z.number(),
  things: z.array(z.object({ shelf: z.enum(SHELVES), id: z.string(), base: z.string() })),
});
/** The hash of each thing as the server last had it. */
type Bases = z.infer<typeof basesSchema>;

const storedBases = new Slot('synced', basesSchema);
/** Holds the hashes while storage is failing. Stored ones would outlive their items, which would then look deleted. */
let unstoredBases: Bases | null = null;
const oneAtATime = new Mutex();

/** Why the server refuses to store this browser's newest things. */
export const syncProblem = signal<string | null>(null);

type Named = Pick<KeptThing, 'shelf' | 'id'>;
const keyOf = ({ shelf, id }: Named): string => `${shelf}:${id}`;
const byKey = <Thing extends Named>(things: readonly Thing[]): Map<string, Thing> =>
  new Map(things.map((thing) => [keyOf(thing), thing]));

function basesOf(player: string): Bases | null {
  const known = unstoredBases ?? storedBases.read();
  return known?.player === player ? known : null;
}

function keepBases(bases: Bases): void {
  unstoredBases = browserArea.isFailing.peek() ? bases : null;
  if (unstoredBases) storedBases.clear();
  else storedBases.write(bases);
}

function changesSince(local: readonly KeptThing[], known: Bases | null): KeptChange[] {
  const [bases, here] = [byKey(known?.things ?? []), byKey(local)];
  const edits = [...here]
    .map(([key, thing]) => ({ ...thing, base: bases.get(key)?.base ?? null }))
    .filter(({ text, base }) => hashOf(text) !== base);
  const gone = [...bases.values()].filter((thing) => !here.has(keyOf(thing)) && isIntact(thing.shelf));
  return [...gone.map((thing) => ({ ...thing, text: null })), ...edits];
}

/** The items that are new or edited since the last sync. */
export function unsentThings(): KeptThing[] {
  return changesSince(localThings(), unstoredBases ?? storedBases.read()).flatMap(({ shelf, id, text }) =>
    text === null ? [] : [{ shelf, id, text }],
  );
}

/** The player of the last sync. */
export function syncedPlayer(): string | undefined {
  return (unstoredBases ?? storedBases.read())?.player;
}

export function forgetSync(): void {
  unstoredBases = null;
  syncProblem.value = null;
}

async function upload(changes: readonly KeptChange[]): Reply<Kept> {
  let bytes = 0;
  const count = changes.findIndex(
    (change) => (bytes += new Blob([JSON.stringify(change)]).size) > BYTES_AT_ONCE,
  );
  const first = changes.slice(0, count < 0 ? undefined : Math.max(1, count));
  const reply = await playerApi.keep({ changes: first });
  return reply.ok && first.length < changes.length ? upload(changes.slice(first.length)) : reply;
}

/** Applies the server's reply. An item edited during the request is left alone, and is sent with the next one. */
function takeAnswer(player: string, sent: readonly KeptThing[], { things: answer, restoredAt }: Kept): void {
  const now = localThings();
  const [before, here, there] = [byKey(sent), byKey(now), byKey(answer.filter(isReadable))];
  const keys = uniqBy([...now, ...sent, ...answer], keyOf).map(keyOf);
  const isEdited = (key: string): boolean => here.get(key)?.text !== before.get(key)?.text;
  replaceLocalThings(keys.flatMap((key) => (isEdited(key) ? here : there).get(key) ?? []));
  const things = keys
    .flatMap((key) => (isEdited(key) ? before : there).get(key) ?? [])
    .map(({ shelf, id, text }) => ({ shelf, id, base: hashOf(text) }));
  keepBases({ player, restoredAt, things });
}

async function exchange(fetchesAnyway: boolean): Promise<void> {
  const [player, local] = [me.peek()?.id, localThings()];
  if (player === undefined) return;
  const known = basesOf(player);
  const changes = changesSince(local, known);
  if (changes.length === 0 && !fetchesAnyway) return;
  const reply = await (changes.length > 0 ? upload(changes) : playerApi.kept());
  // The device was signed out, or became another player, during the request.
  if (me.peek()?.id !== player) return;
  if (reply.ok && known && known.restoredAt !== reply.value.restoredAt) {
    // The server was restored from a backup. What it lacks was not deleted, so send everything again.
    keepBases({ player, restoredAt: reply.value.restoredAt, things: [] });
    return exchange(true);
  }
  if (reply.ok) takeAnswer(player, local, reply.value);
  const error = reply.ok ? null : reply.error;
  syncProblem.value = error && NO_ROOM.includes(error.code) ? error.message : null;
  if (error?.code === 'no-player' || error?.code === 'player-changed') void refreshMe();
  // A map that is over the limit must not block progress, or the deletions that would make room.
  const small = changes.filter(({ shelf, text }) => shelf === 'solved' || text === null);
  if (syncProblem.peek() && small.length > 0 && small.length < changes.length) await upload(small);
}

export async function sync({ fetchesAnyway = true } = {}): Promise<void> {
  await oneAtATime.acquire();
  await exchange(fetchesAnyway).finally(() => oneAtATime.release());
}

export function keepInSync(): void {
  const sendEdits = debounce(() => void sync({ fetchesAnyway: false }), AFTER_AN_EDIT_MS);
  effect(() => {
    localThings();
    sendEdits();
  });
  document.addEventListener('visibilitychange', () => void sync({ fetchesAnyway: !document.hidden }));
  window.addEventListener('online', () => void sync());
}
