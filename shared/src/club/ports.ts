// Everything a club's rules need from outside. The server and the tests each supply their own.
import type { Result } from '../basics/result';
import type { SetUp, SetUpRequest } from '../match/life/create';
import type { MatchPorts } from '../match/ports';
import type { MatchRecord, RecordChange } from '../match/record';
import type { Paging } from '../protocol/route';
import type { Refusal } from '../text/phrase';
import type { Club, ClubDraft, MatchStatus, Roster, UncountedMatch } from './club';
import type { ClubLine, ClubStats, PlayedMatch, ShelfItem } from './views';

export interface ClubPorts extends Pick<MatchPorts, 'time' | 'entropy' | 'games' | 'log'> {
  readonly store: ClubStore;
  readonly matches: {
    /** Throws a `DamagedMatchError` if the record cannot be read. */
    find(code: string): Promise<MatchRecord | null>;
    revise(code: string, change: RecordChange): Promise<unknown>;
    checkSetUp(request: SetUpRequest): Promise<Result<SetUp, Refusal>>;
  };
  /** The players who have the club or one of its matches open, on any node. */
  connectedPlayers(club: string): Promise<ReadonlySet<string>>;
  /** Called after each change is stored. */
  announce(before: Club, after: ClubDraft): void;
  /** By club. It may forget entries. `key` changes with a new result, a ruling, or a merge of members. */
  readonly recordCache: Cache<{ key: string; record: Promise<ClubStats> }>;
  readonly limits: { readonly noShowMinutes: number; readonly keepDays: number };
}

interface Cache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): unknown;
  delete(key: string): unknown;
}

/** Reads take no lock. The club's revision keeps concurrent changes apart. */
export interface ClubStore {
  /** `alsoEvent` names a club event to load even if it has finished. */
  load(id: string, alsoEvent?: string): Promise<Club | null>;
  /** One transaction. Returns false and stores nothing if the revision is no longer that of `before`. */
  save(before: Club, after: ClubDraft, serviceTime: number): Promise<boolean>;
  delete(id: string): Promise<void>;
  readonly tracked: {
    /** By code, the least recently changed first. A match that has been deleted is missing. */
    statuses(club: string): Promise<ReadonlyMap<string, MatchStatus>>;
    /** The oldest first. */
    uncounted(clubs: readonly string[]): Promise<UncountedMatch[]>;
  };
  readonly history: {
    results(club: Roster, order: 'asc' | 'desc', paging: Paging): Promise<PlayedMatch[]>;
    /** `ruledIn` is the club's revision at the latest ruling on a result. */
    countResults(club: string): Promise<{ all: number; ruledIn: number }>;
    countEvents(club: string): Promise<number>;
  };
  readonly posts: {
    shelf(club: string): Promise<ShelfItem[]>;
    /** The latest lines, oldest first. */
    chat(club: string): Promise<ClubLine[]>;
    /** Numbers the line and stores it. */
    addLine(club: string, line: Omit<ClubLine, 'number'>): Promise<void>;
  };
}
