// Posts alerts as one line of text to the operator's webhook: Slack, Discord or plain text (such as ntfy).
import { leadersOf } from '@tabletop-tanks/shared/engine/ending';
import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { isListed, type MatchRecord, type SeatRecord } from '@tabletop-tanks/shared/match/record';
import { isHeldBy, keyOfPlayer, keysOf, playersAmong } from '@tabletop-tanks/shared/match/seats/keys';
import type { AlertKind } from '@tabletop-tanks/shared/protocol/players';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { AlertRow } from '../platform/db/schema';
import type { Settings } from '../platform/settings';
import { post, type Delivery, type Pace } from './post';
import type { AlertServices } from './services';

interface Format {
  /** The delay between posts. Slack allows one post a second, and Discord five in two seconds. */
  readonly gapMs: number;
  /** Escapes a name, so that the chat service does not interpret it as markup. */
  readonly escape: (name: string) => string;
  readonly request: (line: string) => Pick<RequestInit, 'headers' | 'body'>;
}

const asJson = (body: object): ReturnType<Format['request']> => ({
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(body),
});

/** Chat services do not interpret mentions, links or markup inside a code span. */
const asCode = (name: string): string => `\`${name.replaceAll('`', '′')}\``;

const FORMATS: Readonly<Record<Settings['ALERT_WEBHOOK_FORMAT'], Format>> = {
  text: {
    gapMs: 0,
    escape: isolate,
    request: (body) => ({ headers: { 'Content-Type': 'text/plain; charset=utf-8' }, body }),
  },
  slack: {
    gapMs: 1000,
    escape: (name) => asCode(name.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')),
    request: (text) => asJson({ text }),
  },
  discord: {
    gapMs: 400,
    escape: asCode,
    request: (content) => asJson({ content, allowed_mentions: { parse: [] } }),
  },
};

const LINES: Readonly<Record<AlertKind, (who: string) => string>> = {
  turn: (who) => `it is the turn of ${who}`,
  deadline: (who) => `${who} is running out of time`,
  nudge: (who) => `the others are waiting for ${who}`,
  challenge: (who) => `a seat is waiting for ${who}`,
  ready: (who) => `a seat is reserved for ${who}`,
  start: () => 'the match has started',
  end: (winners) => (winners ? `${winners} won` : 'the match is drawn'),
};

/** One post at a time. The webhook is a single URL, so throttling pauses all of its alerts. */
export function webhookPace({ ALERT_WEBHOOK_FORMAT }: Settings): Pace {
  return { atOnce: 1, gapMs: FORMATS[ALERT_WEBHOOK_FORMAT].gapMs, longestPauseMs: Infinity };
}

/** Upgrades a Discord URL to API version 10. The default, version 6, gives `Retry-After` in milliseconds. */
export function webhookUrl(address: string, format: Settings['ALERT_WEBHOOK_FORMAT']): URL {
  const url = new URL(address);
  if (format === 'discord' || /(^|\.)discord(app)?\.com$/.test(url.hostname))
    url.pathname = url.pathname.replace(/^\/api\/(v[67]\/)?webhooks\//, '/api/v10/webhooks/');
  return url;
}

/** The post reveals the match's code, so for a private match every seated person must have opted in. */
async function mayAnnounce({ players }: AlertServices, record: MatchRecord): Promise<boolean> {
  if (isListed(record)) return true;
  for (const seat of record.seats.filter(({ holder }) => holder !== null)) {
    const holders = await Promise.all(playersAmong(keysOf(seat)).map((id) => players.find(id)));
    if (!holders.some((player) => player?.announces)) return false;
  }
  return true;
}

function subjectsOf({ seats, outcome }: MatchRecord, { kind, holder }: AlertRow): readonly SeatRecord[] {
  if (kind !== 'end') return seats.filter((seat) => isHeldBy(seat, [keyOfPlayer(holder)]));
  return seats.filter((_, seat) => outcome?.result === 'win' && leadersOf(outcome).includes(seat));
}

export async function sendToWebhook(
  services: AlertServices,
  record: MatchRecord,
  alert: AlertRow,
  isLastChance: boolean,
): Promise<Delivery> {
  const { ALERT_WEBHOOK, ALERT_WEBHOOK_FORMAT, ALERT_SECONDS, PUBLIC_URL } = services.settings;
  if (!ALERT_WEBHOOK || !(await mayAnnounce(services, record))) return { outcome: 'skipped' };
  const { escape, request } = FORMATS[ALERT_WEBHOOK_FORMAT];
  const namesOf = (seats: readonly SeatRecord[]): string =>
    new Intl.ListFormat('en').format(
      seats.map(({ name, kind }) => (name ? escape(name) : kind === 'human' ? 'a free seat' : 'a bot')),
    );
  const { title } = gameOf(services.games, record.game);
  const link = PUBLIC_URL ? `${PUBLIC_URL}/m/${record.code}` : `Code ${record.code}`;
  const warning = isLastChance ? 'They forfeit if this turn runs out. ' : '';
  const line = `${title}, with ${namesOf(record.seats)}: ${LINES[alert.kind](namesOf(subjectsOf(record, alert)))}. ${warning}${link}`;
  return post(webhookUrl(ALERT_WEBHOOK, ALERT_WEBHOOK_FORMAT), request(line), {
    timeoutMs: ALERT_SECONDS * 1000,
    throttles: [429],
  });
}
