// Makes one attempt to send one alert, and skips alerts that are no longer needed.
import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { inboxItemsOf } from '@tabletop-tanks/shared/match/effects/inbox-items';
import { mustForfeit } from '@tabletop-tanks/shared/match/life/clock';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import { isHeldBy, keyOfPlayer } from '@tabletop-tanks/shared/match/seats/keys';
import type { AlertKind, PushedAlert } from '@tabletop-tanks/shared/protocol/players';
import { lookersAt } from '../match/room/directory';
import type { AlertRow } from '../platform/db/schema';
import type { Delivery } from './post';
import { sendPush } from './push';
import type { AlertServices } from './services';
import { sendToWebhook } from './webhook';

/** These kinds only report news. Every other kind asks the player to act, and is obsolete once they have. */
const REPORTS: readonly AlertKind[] = ['start', 'end'];

function otherNames({ seats }: MatchRecord, player: string): string[] {
  return seats
    .filter((seat) => seat.name !== '' && !isHeldBy(seat, [keyOfPlayer(player)]))
    .map(({ name }) => name);
}

export async function deliver(services: AlertServices, alert: AlertRow): Promise<Delivery> {
  const { store, games, time } = services;
  const { code, kind, holder, device } = alert;
  const record = await store.find(code);
  if (!record) return { outcome: 'skipped' };
  const entry = inboxItemsOf(record).find(({ player }) => player === holder);
  const asksToAct = !REPORTS.includes(kind);
  const leftMs = asksToAct ? (entry?.deadline ?? Infinity) - time.now() : Infinity;
  const isOutdated = asksToAct && (entry?.standing !== 'your-turn' || leftMs <= 0);
  if (isOutdated || (await lookersAt(code)).includes(holder)) return { outcome: 'skipped' };
  const isLastChance =
    asksToAct && record.toAct.some((seat) => entry?.seats.includes(seat) && mustForfeit(record, seat));
  if (device === '') return sendToWebhook(services, record, alert, isLastChance);
  const content: PushedAlert = {
    kind,
    code,
    game: record.game,
    title: gameOf(games, record.game).title,
    names: otherNames(record, holder),
    result: entry?.result?.result ?? null,
    ...(isLastChance && { isLastChance }),
  };
  return sendPush(services, device, content, leftMs);
}
