// Sends the alerts that moves have stored. Any node may send any of them, and no move waits for one.
import { gameOf, type PushedAlert } from '@tabletop-tanks/shared';
import { isHeldBy, keyOfPlayer, placesIn, type MatchRecord } from '@tabletop-tanks/shared/match';
import { repeat } from '../repeat';
import { lookersAt } from '../rooms/directory';
import type { Services } from '../services';
import type { AlertRow } from '../store/schema';
import type { Delivery } from './post';
import { sendPush } from './push';
import { sendToWebhook } from './webhook';

const AT_ONCE = 200;
const MOST_TRIES = 6;
const LONGEST_WAIT_MS = 86_400_000;

function contentOf({ games }: Services, record: MatchRecord, { kind, holder }: AlertRow): PushedAlert {
  const { code, game, seats } = record;
  const others = seats.filter((seat) => seat.name !== '' && !isHeldBy(seat, [keyOfPlayer(holder)]));
  const result = placesIn(record).find(({ player }) => player === holder)?.result?.result ?? null;
  return {
    kind,
    code,
    game,
    title: gameOf(games, game).title,
    names: others.map(({ name }) => name),
    result,
  };
}

function isOutdated(record: MatchRecord, { kind, holder }: AlertRow): boolean {
  const isOfTurn = kind === 'turn' || kind === 'nudge' || kind === 'ready';
  return isOfTurn && placesIn(record).find(({ player }) => player === holder)?.standing !== 'your-turn';
}

async function deliver(services: Services, alert: AlertRow): Promise<Delivery> {
  const record = await services.store.find(alert.code);
  if (!record || isOutdated(record, alert) || (await lookersAt(alert.code)).includes(alert.holder))
    return { outcome: 'gone' };
  return alert.device === ''
    ? sendToWebhook(services, record, alert)
    : sendPush(services, alert.device, contentOf(services, record, alert));
}

/** Putting an alert off is how a node claims it. If that node dies, the alert comes due again. */
function claim({ store, time, settings }: Services, alert: AlertRow): Promise<AlertRow | null> {
  return store.alerts.postpone(
    alert,
    time.now() + Math.ceil(3 * settings.ALERT_SECONDS * 1000),
    alert.tries + 1,
  );
}

async function send(services: Services, alert: AlertRow): Promise<void> {
  const { store, time, settings, log } = services;
  const delivery: Delivery =
    alert.tries > MOST_TRIES ? { outcome: 'refused' } : await deliver(services, alert);
  if (delivery.status !== undefined || delivery.outcome === 'refused')
    log.info({ ...delivery, to: alert.device === '' ? 'webhook' : 'push' }, 'An alert was not taken');
  if (delivery.outcome !== 'later') return store.alerts.remove(alert);
  const backOffMs = settings.ALERT_SECONDS * 1000 * 2 ** (alert.tries - 1);
  await store.alerts.postpone(
    alert,
    time.now() + Math.ceil(Math.min(LONGEST_WAIT_MS, Math.max(delivery.afterMs, backOffMs))),
  );
}

/** Returns a function that stops it. */
export function startAlerts(services: Services): () => Promise<void> {
  const { store, time, settings, log } = services;
  const report = (error: unknown): void => log.error({ err: error }, 'Sending alerts failed');
  const underWay = new Set<Promise<void>>();
  const sendDue = async (): Promise<void> => {
    for (const due of await store.alerts.due(time.now(), AT_ONCE - underWay.size)) {
      const alert = await claim(services, due);
      if (!alert) continue;
      // Not awaited, so that a service that hangs holds up no other.
      const sending: Promise<void> = send(services, alert)
        .catch(report)
        .finally(() => underWay.delete(sending));
      underWay.add(sending);
      await time.pause();
    }
  };
  const stop = repeat(settings.SWEEP_SECONDS * 1000, () => sendDue().catch(report));
  return async () => {
    await stop();
    await Promise.all(underWay);
  };
}
