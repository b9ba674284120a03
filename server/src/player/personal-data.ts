import { setImmediate as nextTurn } from 'node:timers/promises';
import { publicLine } from '@tabletop-tanks/shared/match/connections/chat';
import { linesOf } from '@tabletop-tanks/shared/match/seats/deleted-player';
import type { Profile } from '@tabletop-tanks/shared/player/views';
import type { ChatLine } from '@tabletop-tanks/shared/protocol/chat';
import { omit } from 'es-toolkit';
import type { SignedInPlayer } from '../platform/db/devices';
import { forEachMatch } from './own-matches';
import type { PlayerServices } from './services';

const EXPORT_VERSION = 1;
const MATCHES_PER_READ = 200;

/** The other features' stores that hold data about a player. */
export interface ExportSources {
  readonly alerts: { subscriptionOf(device: string): Promise<{ endpoint: string } | null> };
  readonly clubs: { readonly posts: { by(player: string): Promise<object[]> } };
}

export async function profileOf(
  { players, friends, pairings, settings }: PlayerServices,
  visitor: SignedInPlayer,
): Promise<Profile> {
  const { id, name, doodle } = visitor;
  return {
    id,
    name,
    doodle,
    devices: await players.devicesOf(visitor),
    games: await friends.scoresByGame(id),
    friends: await friends.of(id),
    hasRecoveryLink: await pairings.hasRecovery(id),
    announces: settings.ALERT_WEBHOOK ? visitor.announces : null,
    backupDays: settings.BACKUP_DIR ? settings.BACKUPS_KEPT : 0,
  };
}

/** The player's export, without their saved armies, maps and progress, which the route streams separately. */
export async function exportOf(
  services: PlayerServices & ExportSources,
  visitor: SignedInPlayer,
): Promise<object> {
  const { store, inbox, friends, time } = services;
  const profile = await profileOf(services, visitor);
  const chat: (ChatLine & { code: string })[] = [];
  const codes: string[] = [];
  const ids = await services.players.idsOf(visitor.id);
  await forEachMatch(services.players, visitor.id, async (code) => {
    codes.push(code);
    const lines = await store.chat(code);
    const record = lines.length > 0 ? await store.find(code) : null;
    for (const line of record ? linesOf(record, lines, ids) : []) chat.push({ code, ...publicLine(line) });
    return null;
  });
  const matches = [];
  for (let offset = 0; offset < codes.length; offset += MATCHES_PER_READ) {
    matches.push(...(await inbox.page(visitor, { offset, limit: MATCHES_PER_READ }, time.now())));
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
    announces: visitor.announces,
    devices,
    matches,
    results: await friends.resultsOf(visitor.id),
    chat,
    clubs: await services.clubs.posts.by(visitor.id),
  };
}
