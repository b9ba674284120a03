// A club as the store reads and writes it.
import type { GameId, PlayerName, Refusal, Result, RulingReason } from '@tabletop-tanks/shared';
import type { ClubEvent, ClubRole } from '@tabletop-tanks/shared/club';
import type { MatchFacts, MatchRecord, MatchRuling, PlayerResult } from '@tabletop-tanks/shared/match';
import type { DatabaseSchema } from '../../platform/db/schema';

export interface Member extends PlayerName {
  readonly label: string;
  /** Differs from `label` from a change of name until the club's next change. */
  readonly storedLabel: string | null;
  readonly role: ClubRole;
  readonly joinedAt: number;
  readonly seenAt: number;
  /** Every id that they have had. Events, results and seats keep the one that they had at the time. */
  readonly aliases: readonly string[];
}

/** What every request needs to know. */
export interface Roster {
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly revision: number;
  readonly lastLine: number;
  /** Former ones too, the longest-standing first. */
  readonly members: readonly Member[];
}

/** A match that a club is following. */
export interface ClubMatch {
  readonly code: string;
  readonly event: string | null;
  /** Its result is in, and it is followed only in case of a rematch. */
  readonly isCounted: boolean;
  /** In service time: when it is given up, if it has not started or has been counted. */
  readonly dueAt: number;
}

/** What a club keeps of a match that is over. Its guests are kept without their ids. */
export interface ClubResult extends MatchFacts {
  readonly code: string;
  readonly game: GameId;
  readonly event: string | null;
  readonly finishedAt: number;
}

export interface Club extends Roster {
  /** Those that are running, and any other that was asked for. */
  readonly events: readonly ClubEvent[];
  readonly matches: readonly ClubMatch[];
}

/** A club while it is being changed, with what is to be stored beside it. */
export interface ClubDraft extends Club {
  readonly opened: readonly MatchRecord[];
  readonly played: readonly ClubResult[];
  /** For the own records of those whose match was decided while they played it. */
  readonly forfeits: readonly (Pick<ClubResult, 'code' | 'game'> & PlayerResult)[];
  /** Rulings on matches that already have a result. */
  readonly overruled: readonly { readonly code: string; readonly ruling: MatchRuling }[];
  /** Every new ruling, for its match to show once the club is stored. */
  readonly rulings: readonly {
    readonly code: string;
    readonly ruling: MatchRuling;
    readonly reason: RulingReason;
  }[];
  readonly shelved?: { readonly add?: ShelfRow; readonly remove?: string };
}

export type Changed = Result<ClubDraft, Refusal>;

export type ShelfRow = Omit<DatabaseSchema['club_shelf'], 'club'>;

/** Gives the id that a player has now. */
export function aliasResolver({
  members,
}: Pick<Roster, 'members'>): <Id extends string | null>(id: Id) => Id | string {
  const current = new Map(members.flatMap(({ id, aliases }) => aliases.map((alias) => [alias, id] as const)));
  return (id) => (id === null ? id : (current.get(id) ?? id));
}
