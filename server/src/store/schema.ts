import type { Chooser, GameId, Phase } from '@tabletop-tanks/shared';

/** Binding a boolean aborts libsql, so flags are numbers. */
export type Flag = 0 | 1;
type Json = string;

export interface MatchRow {
  code: string;
  series: string;
  game: GameId;
  phase: Phase;
  is_public: Flag;
  is_open: Flag;
  has_hints: Flag;
  has_aids: Flag;
  options: Json;
  position: Json | null;
  seats: Json;
  host_token_hash: string;
  seed: string;
  header: Json | null;
  seq: number;
  to_act: Json;
  outcome: Json | null;
  rematch_code: string | null;
  is_closed: Flag;
  removed: Json;
  chat_access: Json | null;
  clock: Json | null;
  offers: Json;
  bots_only: Flag;
  /** When the match must be loaded though nobody opens it, in service time. */
  wake_at: number | null;
  /** Raised by every load and every write. 0 means that the match has never been opened. */
  epoch: number;
  /** When it was created or last known to be loaded, in service time. Null until a sweep starts its age. */
  used_at: number | null;
  /** These two are by the system's clock, which can jump, so nothing is deleted by them. */
  created_at: number;
  updated_at: number;
}

export interface EntryRow {
  code: string;
  seq: number;
  seat: number;
  chooser: Chooser;
  rules_version: number;
  intent: Json;
  events: Json;
  at: number;
}

export interface DatabaseSchema {
  matches: MatchRow;
  entries: EntryRow;
  chat: { code: string; number: number; line: Json };
  heartbeat: { id: number; service_time: number };
}
