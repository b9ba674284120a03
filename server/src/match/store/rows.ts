// A record's fields are stored in columns of the same names in snake case: booleans as flags, objects and lists as JSON.
import { isRound, type Entry } from '@tabletop-tanks/shared/engine/log';
import { CHOOSERS } from '@tabletop-tanks/shared/engine/order';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { summarize } from '@tabletop-tanks/shared/match/connections/public-view';
import { awaitedSeats } from '@tabletop-tanks/shared/match/effects/inbox-items';
import type { StoredEntry } from '@tabletop-tanks/shared/match/ports';
import {
  isBotsOnly,
  recordSchema,
  type MatchRecord,
  type Progress,
} from '@tabletop-tanks/shared/match/record';
import type { MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';
import { snakeCase } from 'es-toolkit';
import * as z from 'zod';
import { flag, jsonOrNull, read } from '../../platform/db/columns';
import type { Columns, EntryRow, MatchRow } from '../../platform/db/schema';

type Field = Exclude<keyof MatchRecord, 'club'>;

const typeOf = ({ def }: z.ZodType): string =>
  'innerType' in def ? typeOf(def.innerType as z.ZodType) : def.type;

function columnOf(field: Field) {
  const schema: z.ZodType = recordSchema.shape[field];
  const [type, empty] = [typeOf(schema), schema.safeParse(null).success ? null : undefined];
  const decode = (cell: unknown): unknown => {
    if (cell === null) return empty;
    if (type === 'boolean') return cell === 1;
    return typeof cell === 'string' && type !== 'string' && type !== 'enum' ? JSON.parse(cell) : cell;
  };
  return { field, name: snakeCase(field), decode };
}

const COLUMNS = recordSchema.omit({ club: true }).keyof().options.map(columnOf);

function encode(value: MatchRecord[Field] = null): string | number | null {
  return typeof value === 'boolean' ? flag(value) : typeof value === 'object' ? jsonOrNull(value) : value;
}

/** Reads the fields that `schema`, a part of `recordSchema`, has. */
function parseColumns<Schema extends z.ZodObject>(schema: Schema, row: Partial<MatchRow>): z.output<Schema> {
  const columns = COLUMNS.filter(({ field }) => field in schema.shape);
  return schema.parse(
    Object.fromEntries(columns.map(({ field, name, decode }) => [field, decode(Reflect.get(row, name))])),
  );
}

/** The lowest bit is skipped: SQLite stores a 1 in fewer bytes, and rewrites the whole of a row whose length changes. */
export const seatBits = (seats: readonly Seat[]): number =>
  seats.reduce((bits, seat) => bits | (2 << seat), 0);

export type ProgressRow = Pick<
  MatchRow,
  'phase' | 'seq' | 'to_act' | 'awaited' | 'outcome' | 'clock' | 'offers' | 'wake_at' | 'updated_at'
>;

/** Written out by hand, because it runs on every move. */
export function makeProgressRow(progress: Progress, seats: MatchRecord['seats']): ProgressRow {
  return {
    phase: progress.phase,
    seq: progress.seq,
    to_act: JSON.stringify(progress.toAct),
    awaited: seatBits(
      awaitedSeats({ seats, phase: progress.phase, toAct: progress.toAct, clock: progress.clock }),
    ),
    outcome: jsonOrNull(progress.outcome),
    clock: jsonOrNull(progress.clock),
    offers: JSON.stringify(progress.offers),
    wake_at: progress.wakeAt,
    updated_at: Date.now(),
  };
}

export function makeMatchRow(record: MatchRecord): Omit<MatchRow, 'epoch' | 'used_at'> {
  const cells = Object.fromEntries(COLUMNS.map(({ field, name }) => [name, encode(record[field])]));
  return {
    ...(cells as Columns<Pick<MatchRecord, Field>>),
    ...makeProgressRow(record, record.seats),
    club_id: record.club?.id ?? null,
    is_event: flag(record.club?.isEvent === true),
    is_members_only: flag(record.club?.isMembersOnly === true),
    bots_only: flag(isBotsOnly(record.seats)),
  };
}

/** The record may name players by ids that have since been merged: see `withCurrentPlayers`. */
export function parseMatchRow(row: MatchRow): MatchRecord {
  const { club_id: id, is_event, is_members_only } = row;
  const club =
    id === null ? undefined : { id, isEvent: is_event === 1, isMembersOnly: is_members_only === 1 };
  return { ...parseColumns(recordSchema, row), club };
}

export const SUMMARY_COLUMNS = [
  'code',
  'series',
  'game',
  'phase',
  'seq',
  'outcome',
  'to_act',
  'seats',
] as const;
const summarySchema = recordSchema.pick({
  code: true,
  series: true,
  game: true,
  phase: true,
  seq: true,
  outcome: true,
  toAct: true,
  seats: true,
});

export function parseSummaryRow(row: Pick<MatchRow, (typeof SUMMARY_COLUMNS)[number]>): MatchSummary {
  return summarize(parseColumns(summarySchema, row));
}

export function makeEntryRow(code: string, entry: Entry): EntryRow {
  const { seq, rulesVersion, at } = entry;
  const [seat, chooser, given] = isRound(entry)
    ? ([-1, 'round', entry.orders] as const)
    : [entry.seat, entry.by, entry.intent];
  const [intent, events] = [JSON.stringify(given), JSON.stringify(entry.events)];
  return { code, seq, seat, chooser, rules_version: rulesVersion, intent, events, at };
}

const eventsSchema = z.array(z.unknown());
const ordersSchema = z.array(z.object({ seat: z.number(), by: z.enum(CHOOSERS), intent: z.unknown() }));

export function parseEntryRow({ seq, seat, chooser, rules_version, at, ...row }: EntryRow): StoredEntry {
  const events = read(eventsSchema, row.events);
  return chooser === 'round'
    ? { seq, orders: read(ordersSchema, row.intent), rulesVersion: rules_version, events, at }
    : { seq, seat, by: chooser, rulesVersion: rules_version, intent: JSON.parse(row.intent), events, at };
}
