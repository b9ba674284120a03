import type { Entry, Header, Outcome, Seat } from '@tabletop-tanks/shared';
import {
  FULL_CHAT_ACCESS,
  isBotsOnly,
  type ChatAccess,
  type MatchRecord,
  type Progress,
  type SeatRecord,
} from '../../../shared/src/match/record';
import type { EntryRow, Flag, MatchRow } from './schema';

const flag = (value: boolean): Flag => (value ? 1 : 0);
const jsonOrNull = (value: unknown): string | null => (value === null ? null : JSON.stringify(value));

export type ProgressRow = Pick<
  MatchRow,
  'phase' | 'seq' | 'to_act' | 'outcome' | 'clock' | 'offers' | 'wake_at' | 'updated_at'
>;

export function makeProgressRow(progress: Progress): ProgressRow {
  return {
    phase: progress.phase,
    seq: progress.seq,
    to_act: JSON.stringify(progress.toAct),
    outcome: jsonOrNull(progress.outcome),
    clock: jsonOrNull(progress.clock),
    offers: JSON.stringify(progress.offers),
    wake_at: progress.wakeAt,
    updated_at: Date.now(),
  };
}

export function makeMatchRow(record: MatchRecord): Omit<MatchRow, 'epoch' | 'used_at'> {
  return {
    ...makeProgressRow(record),
    code: record.code,
    series: record.series,
    game: record.game,
    is_public: flag(record.isPublic),
    is_open: flag(record.isOpen),
    is_closed: flag(record.isClosed),
    removed: JSON.stringify(record.removed),
    chat_access: JSON.stringify(record.chatAccess),
    has_hints: flag(record.hasHints),
    options: JSON.stringify(record.options),
    position: jsonOrNull(record.position),
    seats: JSON.stringify(record.seats),
    host_token_hash: record.hostTokenHash,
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
    phase: row.phase,
    isPublic: row.is_public === 1,
    isOpen: row.is_open === 1,
    isClosed: row.is_closed === 1,
    removed: JSON.parse(row.removed) as string[],
    clock: JSON.parse(row.clock ?? 'null') as Progress['clock'],
    offers: JSON.parse(row.offers) as Progress['offers'],
    chatAccess: row.chat_access === null ? FULL_CHAT_ACCESS : (JSON.parse(row.chat_access) as ChatAccess),
    hasHints: row.has_hints === 1,
    options: JSON.parse(row.options),
    position: JSON.parse(row.position ?? 'null'),
    seats: JSON.parse(row.seats) as SeatRecord[],
    hostTokenHash: row.host_token_hash,
    seed: row.seed,
    header: JSON.parse(row.header ?? 'null') as Header | null,
    seq: row.seq,
    toAct: JSON.parse(row.to_act) as Seat[],
    outcome: JSON.parse(row.outcome ?? 'null') as Outcome | null,
    rematchCode: row.rematch_code,
    wakeAt: row.wake_at,
    createdAt: row.created_at,
  };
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

export function parseEntryRow({ seq, seat, chooser, rules_version, intent, events, at }: EntryRow): Entry {
  return {
    seq,
    seat,
    by: chooser,
    rulesVersion: rules_version,
    intent: JSON.parse(intent),
    events: JSON.parse(events) as unknown[],
    at,
  };
}
