// All that a match needs from the world. A server, a test and a page each bring their own.
import type { BotLevel } from '../engine/bot';
import type { GameId } from '../engine/game';
import type { AnyState } from '../engine/game-types';
import type { Games } from '../engine/games';
import type { Entry } from '../engine/log';
import type { Seat } from '../engine/seats';
import type { ChatLine } from '../protocol/chat';
import type { Effects } from './effects/effects';
import type { MatchRecord, Progress } from './record';

export interface MatchPorts {
  readonly store: MatchStore;
  readonly time: Time;
  readonly entropy: Entropy;
  readonly bots: BotRunner;
  readonly games: Games;
  readonly log: Log;
  readonly meter: Meter;
  readonly limits: Limits;
}

/** The right to write to a match. Each load and each write raises the epoch, so it ends with any that its holder does not know of. */
export interface Lease {
  readonly code: string;
  epoch: number;
}

/** A write settles once it is committed. With a lease that has ended, it throws a `LeaseLostError`. */
export interface MatchStore {
  /** Returns false if the code is taken. */
  create(record: MatchRecord, serviceTime: number, effects: Effects): Promise<boolean>;
  /** Ends any earlier lease. Null if there is no such match. */
  lease(code: string, serviceTime: number): Promise<{ record: MatchRecord; lease: Lease } | null>;
  /** By code. A match that has been deleted is missing. */
  epochs(codes: readonly string[]): Promise<ReadonlyMap<string, number>>;
  save(lease: Lease, record: MatchRecord, effects: Effects): Promise<void>;
  /** `before` is the record that is stored now. */
  append(lease: Lease, entry: Entry, before: MatchRecord, after: Progress, effects: Effects): Promise<void>;
  /** From `first` to `last`, both included. */
  entries(code: string, first: number, last: number): Promise<StoredEntry[]>;
  chat(code: string): Promise<StoredLine[]>;
  /** `dropped` is the line that makes room for it, if any. `readers` are the players who have it unread. */
  addChat(
    lease: Lease,
    line: StoredLine,
    dropped: ChatLine | undefined,
    readers: readonly string[],
  ): Promise<void>;
  /** `after` has fewer lines than `before`, or some that now have a player. The other lines are the same objects. */
  replaceChat(lease: Lease, before: readonly StoredLine[], after: readonly StoredLine[]): Promise<void>;
  /** False once the device has been signed out, or its player deleted. */
  hasDevice(device: string): Promise<boolean>;
  /** Those in play with no person in them. */
  countBotMatches(): Promise<number>;
  /** Takes any id that each player has had. */
  hasBlockedAny(player: string, others: readonly string[]): Promise<boolean>;
  /** Every id of those who have left the club or been removed from it. */
  formerMembers(club: string): Promise<string[]>;
}

/** A line of chat with the id of the player who said it, which is never sent to anyone. */
export type StoredLine = ChatLine & { readonly player?: string };

/** An entry whose game has not yet looked at its events. */
export type StoredEntry = Omit<Entry, 'events'> & { readonly events: readonly unknown[] };

export type CancelTimer = () => void;

export interface Time {
  /** Service time: milliseconds that pass only while the service is up. Deadlines are kept in it. */
  now(): number;
  /** Unix milliseconds, for showing when something happened. */
  date(): number;
  after(milliseconds: number, run: () => void): CancelTimer;
  /** Lets other matches have their turn, in the middle of long work. */
  pause(): Promise<void>;
}

/** Bytes that nobody can foresee. */
export type Entropy = (count: number) => Uint8Array;

/** The position that a player sees, and a seed of the bot's own. The match's seed is never part of it. */
export interface BotQuestion {
  readonly game: GameId;
  readonly state: AnyState;
  readonly seat: Seat;
  readonly strength: BotLevel;
  readonly seed: string;
}

/** Where bots think. Its answer is judged like any player's. */
export interface BotRunner {
  choose(question: BotQuestion): Promise<unknown>;
}

interface Log {
  error(details: object, message: string): void;
}

export interface Meter {
  /** Returns a function to call once the move has been stored and sent. */
  startMove(): () => void;
  countRefusal(code: string): void;
}

interface Limits {
  readonly absentSeconds: number;
  readonly botPaceMs: number;
  readonly maxBotMatches: number;
}
