import { omitBy, sum } from 'es-toolkit';
import * as z from 'zod';
import { fail, ok, type Result } from '../basics/result';
import { endingIntentSchema, leadersOf } from '../engine/ending';
import type { AnyEvent, AnyOptions, AnyState, Game } from '../engine/game';
import type { GameCore } from '../engine/game-module';
import { isRound, moversOf, REPLAY_VERSIONS, withoutTrail, type Header, type Replay } from '../engine/log';
import { CHOOSERS, type Order } from '../engine/order';
import { isNearlyEqual } from '../engine/nearly-equal';
import { canContinue, hasHugeNumber, judgeState } from '../engine/referee';
import { MAX_SEATS, seatSchema } from '../engine/seats';
import { configureGame } from '../engine/set-up';
import { tenureSchema } from '../engine/tenure';
import { dataLimitRefusal } from '../text/data-limits';
import { nameSchema } from '../text/names';
import { isRecord } from '../text/parse';
import type { Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import { readFileContent, type TextFile } from './content';
import { fieldOf } from './fields';
import { normalize, parseLoosely, parseVersioned } from './loose-parse';

/** Enough for the longest match of any game: about 65,000 entries of Pencil Battle, which take 40 MB. */
export const MAX_REPLAY_BYTES = 96 * 1024 * 1024;
const MAX_EVENTS = 500_000;
/** The longest list (of tanks, say) allowed in a replayed state. Events copy such lists, so growth would be quadratic. */
const LONGEST_LIST = 256;

const hex = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, 'must be 64 hex digits');
const version = z.literal(Object.values(REPLAY_VERSIONS)).default(REPLAY_VERSIONS.turns);

/** A timestamp within the range of `Date`. */
const time = z.number().min(0).max(8.64e15);

const orderSchema = z.object({ seat: seatSchema, by: z.enum(CHOOSERS), intent: z.unknown() });
const logged = { seq: z.int(), rulesVersion: z.int(), events: z.array(z.unknown()).min(1), at: time };
const moveSchema = z.object({ ...logged, ...orderSchema.shape });
const roundSchema = z.object({ ...logged, orders: z.array(orderSchema).max(MAX_SEATS) });

function parseEntry(given: unknown): Result<z.infer<typeof moveSchema | typeof roundSchema>, Refusal> {
  const refusal = dataLimitRefusal(given);
  if (refusal) return fail(refusal);
  return fieldOf(given, 'orders') === undefined
    ? parseLoosely(moveSchema, given, 'entry')
    : parseLoosely(roundSchema, given, 'entry');
}

function withNormalIntent<Given extends Order>({ schemas }: Game, order: Given): Given {
  const { data: departure } = endingIntentSchema.safeParse(normalize(endingIntentSchema, order.intent));
  return { ...order, intent: departure ?? normalize(schemas.intent, order.intent) };
}

const fileSchema = z.object({
  version,
  header: z.object({
    version,
    game: z.string().toLowerCase(),
    rulesVersion: z.int(),
    options: z.unknown(),
    loadouts: z.array(z.unknown()),
    names: z.array(nameSchema).min(2).max(MAX_SEATS),
    seedHash: hex,
    nonces: z.array(z.string().max(64)).max(MAX_SEATS),
    state: z.unknown(),
    isResumed: z.boolean().optional(),
    startedAt: time,
  }),
  tenures: z.array(tenureSchema).optional(),
  entries: z.array(z.unknown()),
  seed: hex.nullable(),
});

/** A parsed replay whose options, state and events have not yet been checked against its game's schemas. */
export type ReplayFile = z.infer<typeof fileSchema>;

export function parseReplayFile(file: TextFile): Result<ReplayFile, Refusal> {
  const content = readFileContent(file, MAX_REPLAY_BYTES);
  if (!content.ok) return content;
  return 'json' in content.value && isReplayJson(content.value.json)
    ? parseReplayJson(content.value.json)
    : refuse('not-a-replay');
}

export function isReplayJson(json: unknown): boolean {
  return (
    (fieldOf(json, 'header') ?? fieldOf(json, 'entries')) !== undefined && fieldOf(json, 'map') === undefined
  );
}

export function parseReplayJson(json: unknown): Result<ReplayFile, Refusal> {
  const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
  const list = listOf(fieldOf(json, 'entries'));
  const events = sum(list.map((entry) => Math.max(1, listOf(fieldOf(entry, 'events')).length)));
  if (events > MAX_EVENTS) return refuse('replay-too-long', { limit: MAX_EVENTS });
  // Leave the entries out of this size check. `openReplay` checks each one as it replays it.
  const cause = dataLimitRefusal(isRecord(json) ? omitBy(json, (value) => value === list) : json);
  return cause
    ? refuse('replay-damaged', { seq: 0, cause })
    : parseVersioned(fileSchema, json, 'replay', REPLAY_VERSIONS.rounds);
}

/** Checks that a replay is well formed and can be played to its end. `verifyReplay` checks its dice. */
export function openReplay(module: GameCore, file: ReplayFile): Result<Replay, Refusal> {
  const { rules } = module;
  const { names } = file.header;
  const options = configureGame(rules, normalize(rules.schemas.options, file.header.options), names.length);
  if (!options.ok) return refuse('replay-damaged', { seq: 0, cause: options.error });
  const first = parseStart(rules, options.value, file.header.state, names.length);
  if (!first.ok) return refuse('replay-damaged', { seq: 0, cause: first.error });

  const eventsSchema = z.array(rules.schemas.event);
  const entries = [];
  let state = first.value;
  for (const [index, given] of file.entries.entries()) {
    const seq = index + 1;
    const parsed = parseEntry(given);
    if (!parsed.ok) return refuse('replay-damaged', { seq, cause: parsed.error });
    const entry = parsed.value;
    if (entry.seq !== seq) return refuse('replay-damaged', { seq, cause: phrase('replay-gap') });
    const events = parseLoosely(eventsSchema, entry.events, 'events');
    if (!events.ok) return refuse('replay-damaged', { seq, cause: events.error });
    const after = applyIfPossible(module, withoutTrail(rules, state), events.value, names);
    if (after === null || moversOf(entry).some(({ seat }) => seat >= names.length))
      return refuse('replay-damaged', { seq, cause: phrase('replay-impossible') });
    state = after;
    const normal = isRound(entry)
      ? { ...entry, orders: entry.orders.map((order) => withNormalIntent(rules, order)) }
      : withNormalIntent(rules, entry);
    entries.push({ ...normal, events: events.value });
  }
  if (file.seed !== null && !rules.outcome(state)) return refuse('replay-cut-short', { seq: entries.length });
  const header: Header = {
    ...file.header,
    game: rules.id,
    loadouts: file.header.loadouts.map((loadout) => normalize(rules.schemas.loadout, loadout)),
    options: options.value,
    state: first.value,
  };
  return ok({ ...file, header, entries });
}

/** Validates a replay's initial state as strictly as a state that a new match continues from. */
function parseStart(
  rules: Game,
  options: AnyOptions,
  input: unknown,
  seatCount: number,
): Result<AnyState, Refusal> {
  const given = parseLoosely(rules.schemas.state, input, 'state');
  if (!given.ok) return given;
  const judged = judgeState(rules, options, given.value, seatCount);
  return judged.ok && isNearlyEqual(rules, judged.value, given.value) ? given : refuse('impossible-position');
}

function hasLongList(state: AnyState): boolean {
  return Object.values(state).some((field) => Array.isArray(field) && field.length > LONGEST_LIST);
}

/** Applies the events, or returns null if they are impossible. The game throws on an unknown tank, seat or cell. */
function applyIfPossible(
  module: GameCore,
  start: AnyState,
  events: readonly AnyEvent[],
  names: readonly string[],
): AnyState | null {
  if (hasHugeNumber(events)) return null;
  try {
    const end = events.reduce((state, event) => {
      module.describe(event, state, names);
      module.tally(event, state, []);
      return module.rules.apply(state, event);
    }, start);
    const outcome = module.rules.outcome(end);
    const named = [...module.rules.toAct(end), ...(outcome ? leadersOf(outcome) : [])];
    const isSound =
      named.every((seat) => seat < names.length) &&
      !hasLongList(end) &&
      (outcome !== null || canContinue(module.rules, end));
    return isSound ? end : null;
  } catch {
    return null;
  }
}
