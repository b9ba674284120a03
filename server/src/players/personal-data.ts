// All that is stored of one player: handing it out, and taking it away.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChatLine, Profile } from '@tabletop-tanks/shared';
import { DamagedMatchError, linesOf, publicLine, withoutPlayer } from '@tabletop-tanks/shared/match';
import { difference } from 'es-toolkit';
import type { Services } from '../services';
import type { Caller } from '../store/players';
import type { SqlStore } from '../store/sql-store';

const EXPORT_VERSION = 1;
const MATCHES_PER_READ = 200;

async function linesBy(store: SqlStore, code: string, ids: readonly string[]): Promise<ChatLine[]> {
  const lines = await store.chat(code);
  const record = lines.length > 0 ? await store.find(code) : null;
  return record ? linesOf(record, lines, ids).map(publicLine) : [];
}

/** One damaged match must not stop the rest. */
async function forEachMatch(
  store: SqlStore,
  player: string,
  task: (code: string) => Promise<void>,
): Promise<void> {
  for (const code of await store.inbox.codesOf(player)) {
    await task(code).catch((error: unknown) => {
      if (!(error instanceof DamagedMatchError)) throw error;
    });
    await nextTurn();
  }
}

export async function profileOf({ store, settings }: Services, caller: Caller): Promise<Profile> {
  const { id, name } = caller;
  return {
    id,
    name,
    devices: await store.players.devicesOf(caller),
    games: await store.friends.scoresByGame(id),
    friends: await store.friends.of(id),
    hasRecoveryLink: await store.pairings.hasRecovery(id),
    announces: settings.ALERT_WEBHOOK ? caller.announces : null,
  };
}

export async function exportOf(services: Services, caller: Caller): Promise<object> {
  const { store, time } = services;
  const profile = await profileOf(services, caller);
  const chat: (ChatLine & { code: string })[] = [];
  const codes: string[] = [];
  await forEachMatch(store, caller.id, async (code) => {
    codes.push(code);
    for (const line of await linesBy(store, code, caller.aliases)) chat.push({ code, ...line });
  });
  const matches = [];
  for (let offset = 0; offset < codes.length; offset += MATCHES_PER_READ) {
    matches.push(...(await store.inbox.page(caller, { offset, limit: MATCHES_PER_READ }, time.now())));
    await nextTurn();
  }
  const devices = [];
  for (const device of profile.devices)
    devices.push({
      ...device,
      pushAddress: (await store.alerts.subscriptionOf(device.id))?.endpoint ?? null,
    });
  return {
    version: EXPORT_VERSION,
    ...profile,
    earlierIds: caller.aliases.slice(1),
    announces: caller.announces,
    devices,
    matches,
    results: await store.friends.resultsOf(caller.id),
    chat,
    kept: (await store.kept.all(caller.id)).things,
    clubs: await store.clubs.posts.by(caller.id),
  };
}

/** The player's own row goes last, so that a deletion that is cut off can be asked for again. */
export async function deletePlayer(store: SqlStore, id: string): Promise<void> {
  // First, so that no event opens another match in their name.
  await store.players.leaveClubs(id);
  const ids = await store.players.aliasesOf(id);
  await forEachMatch(store, id, async (code) => {
    await store.revise(
      code,
      (record) => withoutPlayer(record, ids),
      (lines, record) => difference(lines, linesOf(record, lines, ids)),
    );
  });
  await store.players.delete(id);
}
