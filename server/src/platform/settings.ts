import { availableParallelism } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { at } from '@tabletop-tanks/shared/basics/lists';
import * as z from 'zod';
import { OperatorError } from './operator-error';
import { isPushContact } from './push-contact';

const whole = (fallback: number, min = 1): z.ZodType<number> =>
  z.coerce
    .number('must be a number')
    .int('must be a whole number')
    .min(min, `must be at least ${min}`)
    .default(fallback);
const duration = (fallback: number): z.ZodType<number> =>
  z.coerce.number('must be a number').min(0, 'must not be negative').max(100_000).default(fallback);
const withoutTrailingSlash = (text: string): string => text.replace(/(?<!\/)\/+$/, '');

/** Parses TRUST_PROXY for Express: a number of proxies, or a list of their addresses. `true` means one. */
function proxyTrust(text: string, context: z.RefinementCtx): number | string[] {
  if (/^(true|false|\d+)$/.test(text)) return text === 'true' ? 1 : Number(text) || 0;
  const proxies = text.split(',').map((proxy) => proxy.trim());
  const proxySchema = z.union([
    z.enum(['loopback', 'linklocal', 'uniquelocal']),
    z.ipv4(),
    z.ipv6(),
    z.cidrv4(),
    z.cidrv6(),
  ]);
  // A /0 range would trust everyone, so any visitor could forge their IP address.
  if (!z.array(proxySchema).safeParse(proxies).success || proxies.some((proxy) => proxy.endsWith('/0')))
    context.addIssue('must be a number of proxies, or a list of their addresses');
  return proxies;
}

/** psql and pg accept a user with no host (for a Unix socket), but `URL` does not, so add a dummy host. */
const isPostgresAddress = (text: string): boolean =>
  /^postgres(ql)?:/i.test(text) && URL.canParse(text.replace('@/', '@host/'));

/** Rejects a bare number, which would be read as a host name instead of a port. */
const isNodeAddress = (text: string): boolean =>
  !/^\d+(\/|$)|:0(\/|$)/.test(text) && URL.canParse(`ws://${/^[:/]/.test(text) ? 'host' : ''}${text}`);

/** Error messages never show the values of these settings. */
const SECRET_SETTINGS = ['DATABASE_URL', 'REDIS_URL', 'ALERT_WEBHOOK'];

const PUSH_HOST = /^(\*\.)?[\w-]+(\.[\w-]+)*(:\d+)?$/;

const folder = z.string().transform((path) => resolve(path));

const settingsSchema = z.object({
  PORT: z.coerce.number('must be a number').int().min(0).max(65_535, 'must be at most 65535').default(2567),
  HOST: z.string().optional(),
  DATA_DIR: folder.prefault('data'),
  DATA_VOLUME: folder.optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_VOLUME: folder.optional(),
  BACKUPS_KEPT: whole(7),
  CLIENT_DIR: folder.default(resolve(import.meta.dirname, '../client')),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .regex(/^[^?#]*$/, 'must have no ? or #, since invites add a path to it')
    .transform(withoutTrailingSlash)
    .optional(),
  BASE_PATH: z
    .string()
    .regex(/^(\/[\w-]+)*\/?$/, 'must be a path such as /tanks')
    .default('')
    .transform(withoutTrailingSlash),
  TRUST_PROXY: z.string().default('false').transform(proxyTrust),
  DATABASE_URL: z.string().trim().refine(isPostgresAddress, 'must be a postgres:// address').optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must be a redis:// address' }).optional(),
  NODE_ADDRESS: z
    .string()
    .regex(/^[\w.:[\]-]*(\/[\w-]+)*$/, 'must be a path such as /n1, or a host and port')
    .optional(),
  CREATE_PASSWORD: z.string().optional(),
  METRICS_TOKEN: z.string().optional(),
  PUBLIC_LISTS: z.stringbool({ error: 'must be on or off' }).default(true),
  PUSH_HOSTS: z
    .string()
    .default('')
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .refine(
      (hosts) => hosts.every((host) => PUSH_HOST.test(host)),
      'must be host names such as push.example.org, *.example.org or example.org:8443',
    ),
  PUSH_CONTACT: z
    .string()
    .trim()
    .transform((contact) => (contact.includes(':') ? contact : `mailto:${contact}`))
    .refine(isPushContact, 'must be an email address or an https address, at a public domain')
    .optional(),
  ALERT_WEBHOOK: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'must not hold a user name or a password')
    .optional(),
  ALERT_WEBHOOK_FORMAT: z
    .enum(['text', 'slack', 'discord'], 'must be text, slack or discord')
    .default('text'),
  ALERT_SECONDS: duration(10).refine((seconds) => seconds >= 0.1, 'must be at least 0.1'),
  PLAYERS_PER_DAY: whole(1000),
  NEWCOMER_STORAGE_MB: whole(200, 0),
  EMPTY_PLAYER_DAYS: duration(30),
  PLAYER_REQUESTS_PER_MINUTE: whole(600),
  KEEP_DAYS: duration(365),
  CLUB_KEEP_DAYS: duration(730),
  CLUBS_PER_DAY: whole(100),
  NO_SHOW_MINUTES: duration(10),
  WATCH_CACHE_MB: whole(128),
  MAX_BODY_KB: whole(64),
  MAX_MESSAGE_KB: whole(16),
  MAX_BACKLOG_KB: whole(2048),
  MAX_LIVE_MATCHES: whole(5000),
  MAX_SPECTATORS: whole(500, 0),
  SOCKETS_PER_ADDRESS: whole(300),
  CREATES_PER_DAY: whole(2000),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  BOT_PACE_MS: duration(450),
  BOT_WORKERS: whole(Math.min(4, Math.max(1, availableParallelism() - 1))),
  BOT_SECONDS: duration(20),
  ABSENT_SECONDS: duration(60),
  UNOPENED_HOURS: duration(24),
  SWEEP_SECONDS: duration(2).refine((seconds) => seconds >= 0.1, 'must be at least 0.1'),
  MAX_BOT_MATCHES: whole(10, 0),
  CREATES_PER_MINUTE: whole(90),
  JOINS_PER_MINUTE: whole(1200),
  MISSES_PER_MINUTE: whole(120),
  MESSAGES_PER_SECOND: whole(30),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  // Compose files and shells pass an unset variable as an empty one.
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    const { path, message } = at(parsed.error.issues, 0);
    const name = String(path[0]);
    throw new OperatorError(
      SECRET_SETTINGS.includes(name) ? `${name} ${message}.` : `${name} is “${env[name] ?? ''}”: ${message}.`,
    );
  }
  const { REDIS_URL, DATABASE_URL, NODE_ADDRESS, PUBLIC_URL, BASE_PATH, DATA_DIR, DATA_VOLUME } = parsed.data;
  if (REDIS_URL && !DATABASE_URL)
    throw new OperatorError('REDIS_URL needs DATABASE_URL: the nodes of a cluster must share one database.');
  if (REDIS_URL && NODE_ADDRESS && !isNodeAddress(NODE_ADDRESS))
    throw new OperatorError(
      `NODE_ADDRESS is “${NODE_ADDRESS}”: must be like /n1, :2567 or node1.example.org:2567.`,
    );
  // In a container, a folder outside the data volume would be lost, so use the volume instead.
  const dataDir = DATA_VOLUME && !DATA_DIR.startsWith(DATA_VOLUME + sep) ? DATA_VOLUME : DATA_DIR;
  const { BACKUP_DIR = join(dataDir, 'backups'), BACKUP_VOLUME } = parsed.data;
  return {
    ...parsed.data,
    ...(PUBLIC_URL && !PUBLIC_URL.endsWith(BASE_PATH) && { PUBLIC_URL: PUBLIC_URL + BASE_PATH }),
    DATA_DIR: dataDir,
    BACKUP_DIR:
      z.stringbool().safeParse(BACKUP_DIR.trim()).data === false
        ? undefined
        : (BACKUP_VOLUME ?? resolve(BACKUP_DIR)),
  };
}
