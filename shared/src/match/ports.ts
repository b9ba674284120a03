// Everything that a match needs from outside. The server, the tests and the browser each implement these.
import type { BotLevel } from '../engine/bot';
import type { AnyState, GameId } from '../engine/game';
import type { Games } from '../engine/game-module';
import type { Entry, Round } from '../engine/log';
import type { Order } from '../engine/order';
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

/** The right to write to a match. Every load and write raises the epoch, so anyone else's ends the lease. */
export interface Lease {
  readonly code: string;
  epoch: number;
}

/** A write resolves once it is committed, or throws a `LeaseLostError`. Reads give only players' current ids. */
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
  entries(code: string, first: number, last: number): Promise<StoredEntry[]>;
  chat(code: string): Promise<StoredLine[]>;
  /** `dropped` is the old line to delete, if the chat is full. `readers` are the players who get it as unread. */
  addChat(
    lease: Lease,
    line: StoredLine,
    dropped: ChatLine | undefined,
    readers: readonly string[],
  ): Promise<void>;
  /** `after` lacks some lines of `before`, or gives some a player. Unchanged lines are the same objects. */
  replaceChat(lease: Lease, before: readonly StoredLine[], after: readonly StoredLine[]): Promise<void>;
  /** False once the device has been signed out, or its player deleted. */
  hasDevice(device: string): Promise<boolean>;
  /** Counts the matches in play that have only bots. */
  countBotMatches(): Promise<number>;
  hasBlockedAny(player: string, others: readonly string[]): Promise<boolean>;
  /** The players who have left the club or been removed from it. */
  formerMembers(club: string): Promise<string[]>;
}

/** A chat line with the id of the player who wrote it. That id is never sent to a client. */
export type StoredLine = ChatLine & { readonly player?: string };

/** An entry whose events have not yet been checked against the game's schema. */
export type StoredEntry = (Order | Round) &
  Pick<Entry, 'seq' | 'rulesVersion' | 'at'> & { readonly events: readonly unknown[] };

export type CancelTimer = () => void;

export interface Time {
  /** Service time: milliseconds that pass only while the service is up. Deadlines are kept in it. */
  now(): number;
  /** Unix milliseconds, for showing when something happened. */
  date(): number;
  after(milliseconds: number, run: () => void): CancelTimer;
  /** Yields to the event loop during long work, so that other matches are not held up. */
  pause(): Promise<void>;
}

/** Cryptographically random bytes. */
export type Entropy = (count: number) => Uint8Array;

/** The state as a player sees it, and a seed for the bot's own dice. Never includes the match's seed. */
export interface BotQuestion {
  readonly game: GameId;
  readonly state: AnyState;
  readonly seat: Seat;
  readonly strength: BotLevel;
  readonly seed: string;
}

/** Runs a bot. The intent that it returns is checked like any player's. */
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
