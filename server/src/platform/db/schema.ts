import type { ClubRole, SharedThing } from '@tabletop-tanks/shared/club/requests';
import type { ClubLine, EventSummary } from '@tabletop-tanks/shared/club/views';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { Chooser } from '@tabletop-tanks/shared/engine/order';
import type { MatchRecord } from '@tabletop-tanks/shared/match/record';
import type { KeptThing, SignOutReason } from '@tabletop-tanks/shared/player/views';
import type { AlertKind, MatchResult } from '@tabletop-tanks/shared/protocol/players';
import type { Kysely } from 'kysely';

/** The database, or a transaction on it. */
export type Db = Kysely<DatabaseSchema>;

/** Binding a boolean aborts libsql, so flags are numbers. */
export type Flag = 0 | 1;
type Json = string;

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;
type Cell<Value> = Value extends boolean
  ? Flag
  : Value extends object
    ? Json
    : Value extends undefined
      ? null
      : Value;
/** How `match/store/rows.ts` stores these fields of a record. */
export type Columns<Fields> = { [Field in keyof Required<Fields> as SnakeCase<Field>]: Cell<Fields[Field]> };

/** `created_at` and `updated_at` use the system clock, which can jump, so expiry never relies on them. */
export interface MatchRow extends Columns<Omit<MatchRecord, 'club'>> {
  /** Not a foreign key, because the match stays members-only after its club is deleted. */
  club_id: string | null;
  is_event: Flag;
  is_members_only: Flag;
  /** A bit mask of the seats whose players have something to do. */
  awaited: number;
  bots_only: Flag;
  /** Raised by every load and every write. 0 means that the match has never been opened. */
  epoch: number;
  /** When it was created or last loaded, in service time. If null, the next sweep sets it. */
  used_at: number | null;
  updated_at: number;
}

export interface EntryRow {
  code: string;
  seq: number;
  seat: number;
  /** A round of orders has no seat (-1), and its `intent` holds the orders. */
  chooser: Chooser | 'round';
  rules_version: number;
  intent: Json;
  events: Json;
  at: number;
}

interface PlayerRow {
  id: string;
  name: string;
  /** The emblem that the player drew, or empty. */
  doodle: string;
  announces: Flag;
  created_at: number;
  /** When the player last visited or was found to own something, in service time. If null, the next sweep sets it. */
  used_at: number | null;
  /** The player has no devices left, and is being removed from their matches. */
  is_deleted: Flag;
}

/** A signed-out device, remembered so that it can be told why. */
export interface SignOutRow {
  token_hash: string;
  device: string;
  reason: SignOutReason;
  /** Set until the device's tokens have been removed from this player's matches. */
  player: string | null;
  at: number;
}

interface DeviceRow {
  id: string;
  player: string;
  token_hash: string;
  label: string;
  seen_at: number;
  push_endpoint: string | null;
  push: Json | null;
  /** The hash of the recovery link that this device last used. */
  recovery_hash: string | null;
  /** The device that paired this one. Null for a player's first device, or if unknown. */
  paired_by: string | null;
  /** Null if version 0.1.0 stored it. */
  added_at: number | null;
}

/** `holder` is part of the primary key, and equals `player`. Before migration 014 it could be one of their earlier ids. */
interface OfHolder {
  code: string;
  holder: string;
  player: string;
}

interface InboxRow extends OfHolder {
  /** An index into `STANDINGS`. */
  standing: number;
  /** When `standing` last changed. */
  since: number;
  /** A bit mask of the player's seats. */
  own_seats: number;
  challenger: string | null;
  seen_line: number;
  /** The last chat line that notified this player. It is unread while it is past `seen_line`. */
  last_line: number;
}

export interface AlertRow {
  code: string;
  /** Empty for an alert about the whole match. */
  holder: string;
  kind: AlertKind;
  /** Empty for the webhook. */
  device: string;
  /** In service time. */
  due_at: number;
  tries: number;
}

interface ClubRow {
  /** Internal. Users see only `code`. */
  id: string;
  /** The current invitation code. */
  code: string;
  name: string;
  /** Raised by every change, for optimistic locking. */
  revision: number;
  last_line: number;
  /** A member was merged or deleted, so the club must be updated. */
  is_due: Flag;
  /** In service time. If null, the next sweep sets it. */
  used_at: number | null;
}

export interface ClubEventRow extends Omit<EventSummary, 'startedAt'> {
  club: string;
  started_at: number;
  content: Json;
}

export interface ClubResultRow {
  club: string;
  code: string;
  event: string | null;
  game: GameId;
  /** Everyone who took part. */
  seats: Json;
  /** The match's settings allow it to be rated. */
  is_rated: Flag;
  ruling: Json | null;
  /** The club's revision when the ruling last changed. */
  ruled_in: number;
  finished_at: number;
}

export interface DatabaseSchema {
  matches: MatchRow;
  entries: EntryRow;
  /** `player` is the speaker's id at the time. */
  chat: { code: string; number: number; line: Json; player: string | null };
  heartbeat: { id: number; service_time: number };
  server_keys: { name: string; value: Json };
  players: PlayerRow;
  /** Each player's own id, and those of the players that were merged into it. */
  aliases: { id: string; player: string };
  devices: DeviceRow;
  /** Pairing codes. One without expiry is a recovery link. `device` created it, or is null if unknown. */
  pairings: { code_hash: string; player: string; device: string | null; expires_at: number | null };
  sign_outs: SignOutRow;
  kept: KeptThing & { player: string; place: number };
  blocks: { player: string; blocked: string };
  /** Results are kept after their match is deleted. */
  results: OfHolder & { game: GameId; side: number; result: MatchResult | 'none'; finished_at: number };
  inbox: InboxRow;
  alerts: AlertRow;
  clubs: ClubRow;
  /** The current invitation code and the last few, which still work for members. */
  club_codes: { code: string; club: string; revision: number };
  club_members: {
    club: string;
    player: string;
    label: string | null;
    role: ClubRole;
    joined_at: number;
    seen_at: number;
  };
  club_chat: ClubLine & { club: string };
  club_shelf: SharedThing & { club: string; id: string; player: string };
  club_events: ClubEventRow;
  club_matches: { code: string; club: string; event: string | null; is_counted: Flag; due_at: number };
  club_results: ClubResultRow;
  /** Televisions. `club` is null until a member connects the screen to one. */
  screens: {
    token_hash: string;
    code: string;
    club: string | null;
    player: string | null;
    device: string | null;
    expires_at: number;
  };
}
