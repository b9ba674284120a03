import { outcomeSchema, type Entry, type MatchSummary, type Seat } from '@tabletop-tanks/shared';
import {
  awaitedSeats,
  FULL_CHAT_ACCESS,
  isBotsOnly,
  summarize,
  type MatchRecord,
  type Progress,
  type StoredEntry,
} from '@tabletop-tanks/shared/match';
import { flag, jsonOrNull, read, readOrNull } from '../../platform/db/columns';
import type { EntryRow, MatchRow } from '../../platform/db/schema';
import {
  chatAccessSchema,
  clockSchema,
  eventListSchema,
  headerSchema,
  idListSchema,
  keyOriginsSchema,
  offersSchema,
  optionsSchema,
  seatListSchema,
  seatsSchema,
  stateSchema,
  tenuresSchema,
  waitsSchema,
} from './stored-json';

/** The lowest bit is skipped: SQLite stores a 1 in fewer bytes, and rewrites the whole of a row whose length changes. */
export const seatBits = (seats: readonly Seat[]): number =>
  seats.reduce((bits, seat) => bits | (2 << seat), 0);

export type ProgressRow = Pick<
  MatchRow,
  'phase' | 'seq' | 'to_act' | 'awaited' | 'outcome' | 'clock' | 'offers' | 'wake_at' | 'updated_at'
>;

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
  return {
    ...makeProgressRow(record, record.seats),
    code: record.code,
    series: record.series,
    game: record.game,
    club_id: record.club?.id ?? null,
    is_event: flag(record.club?.isEvent === true),
    is_members_only: flag(record.club?.isMembersOnly === true),
    is_public: flag(record.isPublic),
    is_open: flag(record.isOpen),
    is_closed: flag(record.isClosed),
    removed: JSON.stringify(record.removed),
    chat_access: JSON.stringify(record.chatAccess),
    has_hints: flag(record.hasHints),
    has_aids: flag(record.hasAids),
    has_live_aim: flag(record.hasLiveAim),
    commentator: record.commentator,
    options: JSON.stringify(record.options),
    position: jsonOrNull(record.position),
    seats: JSON.stringify(record.seats),
    tenures: JSON.stringify(record.tenures),
    waits: JSON.stringify(record.waits),
    host_token_hash: record.hostTokenHash,
    hosts: JSON.stringify(record.hosts),
    key_origins: jsonOrNull(record.keyOrigins ?? null),
    seed: record.seed,
    header: jsonOrNull(record.header),
    rematch_code: record.rematchCode,
    bots_only: flag(isBotsOnly(record.seats)),
    created_at: record.createdAt,
  };
}

export function parseMatchRow(row: MatchRow): MatchRecord {
  return {
    code: row.code,
    series: row.series,
    game: row.game,
    club:
      row.club_id === null
        ? undefined
        : { id: row.club_id, isEvent: row.is_event === 1, isMembersOnly: row.is_members_only === 1 },
    phase: row.phase,
    isPublic: row.is_public === 1,
    isOpen: row.is_open === 1,
    isClosed: row.is_closed === 1,
    removed: read(idListSchema, row.removed),
    clock: readOrNull(clockSchema, row.clock),
    offers: read(offersSchema, row.offers),
    chatAccess: readOrNull(chatAccessSchema, row.chat_access) ?? FULL_CHAT_ACCESS,
    hasHints: row.has_hints === 1,
    hasAids: row.has_aids === 1,
    hasLiveAim: row.has_live_aim === 1,
    commentator: row.commentator,
    options: read(optionsSchema, row.options),
    position: readOrNull(stateSchema, row.position),
    seats: read(seatsSchema, row.seats),
    tenures: read(tenuresSchema, row.tenures),
    waits: read(waitsSchema, row.waits),
    hostTokenHash: row.host_token_hash,
    hosts: read(idListSchema, row.hosts),
    keyOrigins: readOrNull(keyOriginsSchema, row.key_origins) ?? undefined,
    seed: row.seed,
    header: readOrNull(headerSchema, row.header),
    seq: row.seq,
    toAct: read(seatListSchema, row.to_act),
    outcome: readOrNull(outcomeSchema, row.outcome),
    rematchCode: row.rematch_code,
    wakeAt: row.wake_at,
    createdAt: row.created_at,
  };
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

export function parseSummaryRow({
  to_act,
  ...row
}: Pick<MatchRow, (typeof SUMMARY_COLUMNS)[number]>): MatchSummary {
  return summarize({
    ...row,
    outcome: readOrNull(outcomeSchema, row.outcome),
    toAct: read(seatListSchema, to_act),
    seats: read(seatsSchema, row.seats),
  });
}

export function makeEntryRow(
  code: string,
  { seq, seat, by, rulesVersion, intent, events, at }: Entry,
): EntryRow {
  return {
    code,
    seq,
    seat,
    chooser: by,
    rules_version: rulesVersion,
    intent: JSON.stringify(intent),
    events: JSON.stringify(events),
    at,
  };
}

export function parseEntryRow({
  seq,
  seat,
  chooser,
  rules_version,
  intent,
  events,
  at,
}: EntryRow): StoredEntry {
  return {
    seq,
    seat,
    by: chooser,
    rulesVersion: rules_version,
    intent: JSON.parse(intent),
    events: read(eventListSchema, events),
    at,
  };
}
