import { resolve } from 'node:path';
import { at } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { OperatorError } from './operator-error';

const whole = (fallback: number, min = 1): z.ZodType<number> =>
  z.coerce
    .number('must be a number')
    .int('must be a whole number')
    .min(min, `must be at least ${min}`)
    .default(fallback);
const duration = (fallback: number): z.ZodType<number> =>
  z.coerce.number('must be a number').min(0, 'must not be negative').max(100_000).default(fallback);
const withoutTrailingSlash = (text: string): string => text.replace(/\/+$/, '');

const settingsSchema = z.object({
  PORT: z.coerce.number('must be a number').int().min(0).max(65_535, 'must be at most 65535').default(2567),
  HOST: z.string().optional(),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  CLIENT_DIR: z
    .string()
    .default(resolve(import.meta.dirname, '../client'))
    .transform((path) => resolve(path)),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .transform(withoutTrailingSlash)
    .optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  BOT_PACE_MS: duration(450),
  ABSENT_SECONDS: duration(60),
  UNOPENED_HOURS: duration(24),
  SWEEP_SECONDS: duration(5),
  MAX_BOT_MATCHES: whole(10, 0),
  CREATES_PER_MINUTE: whole(30),
  JOINS_PER_MINUTE: whole(600),
  MISSES_PER_MINUTE: whole(60),
  MESSAGES_PER_SECOND: whole(30),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  // Compose files and shells pass an unset variable as an empty one.
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (parsed.success) return parsed.data;
  const { path, message } = at(parsed.error.issues, 0);
  const name = String(path[0]);
  throw new OperatorError(`${name} is “${env[name] ?? ''}”: ${message}.`);
}
