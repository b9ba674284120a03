// A player's profile, and the export of all their data.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChatLine, Profile } from '@tabletop-tanks/shared';
import { linesOf, publicLine } from '@tabletop-tanks/shared/match';
import { omit } from 'es-toolkit';
import type { PlayerServices } from './services';
import type { SignedInPlayer } from '../platform/db/devices';
import { forEachMatch } from './own-matches';

const EXPORT_VERSION = 1;
const MATCHES_PER_READ = 200;

/** The other features' stores that hold data about a player. */
export interface ExportSources {
  readonly alerts: { subscriptionOf(device: string): Promise<{ endpoint: string } | null> };
  readonly clubs: { readonly posts: { by(player: string): Promise<object[]> } };
}

export async function profileOf(
  { players, friends, pairings, settings }: PlayerServices,
  caller: SignedInPlayer,
): Promise<Profile> {
  const { id, name } = caller;
  return {
    id,
    name,
    devices: await players.devicesOf(caller),
    games: await friends.scoresByGame(id),
    friends: await friends.of(id),
    hasRecoveryLink: await pairings.hasRecovery(id),
    announces: settings.ALERT_WEBHOOK ? caller.announces : null,
    backupDays: settings.BACKUP_DIR ? settings.BACKUPS_KEPT : 0,
  };
}

/** The player's export, without their saved armies, maps and progress, which the route streams separately. */
export async function exportOf(
  services: PlayerServices & ExportSources,
  caller: SignedInPlayer,
): Promise<object> {
  const { store, inbox, friends, time } = services;
  const profile = await profileOf(services, caller);
  const chat: (ChatLine & { code: string })[] = [];
  const codes: string[] = [];
  const ids = await services.players.idsOf(caller.id);
  await forEachMatch(services.players, caller.id, async (code) => {
    codes.push(code);
    const lines = await store.chat(code);
    const record = lines.length > 0 ? await store.find(code) : null;
    for (const line of record ? linesOf(record, lines, ids) : []) chat.push({ code, ...publicLine(line) });
    return null;
  });
  const matches = [];
  for (let offset = 0; offset < codes.length; offset += MATCHES_PER_READ) {
    matches.push(...(await inbox.page(caller, { offset, limit: MATCHES_PER_READ }, time.now())));
    await nextTurn();
  }
  const devices = [];
  for (const device of profile.devices)
    devices.push({
      ...device,
      pushAddress: (await services.alerts.subscriptionOf(device.id))?.endpoint ?? null,
    });
  return {
    version: EXPORT_VERSION,
    ...omit(profile, ['backupDays']),
    earlierIds: ids.slice(1),
    announces: caller.announces,
    devices,
    matches,
    results: await friends.resultsOf(caller.id),
    chat,
    clubs: await services.clubs.posts.by(caller.id),
  };
}
