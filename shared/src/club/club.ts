// A club as the rules see it, and as the store loads and saves it.
import type { Result } from '../basics/result';
import type { GameId } from '../engine/game';
import type { MatchFacts, MatchRuling, PlayerResult } from '../match/effects/results';
import type { MatchRecord, SeatRecord } from '../match/record';
import type { PlayerName } from '../protocol/players';
import type { MatchSummary, RulingReason } from '../protocol/room-state';
import type { Refusal } from '../text/phrase';
import type { ClubEvent } from './event/event';
import { ROLES, type ClubRole, type SharedThing } from './requests';
import type { ShelfItem } from './views';

interface WithRole {
  readonly role: ClubRole;
}

const rankOf = ({ role }: WithRole): number => ROLES.indexOf(role);

export function isCurrent(member: WithRole): boolean {
  return rankOf(member) <= ROLES.indexOf('member');
}

/** True for the owner too. */
export function isOrganiser(member: WithRole): boolean {
  return rankOf(member) <= ROLES.indexOf('organiser');
}

export function mayRemove(remover: WithRole, member: WithRole): boolean {
  return rankOf(remover) < rankOf(member);
}

export interface Member extends PlayerName {
  readonly label: string;
  /** Differs from `label` after the player is renamed, until the club is next saved. */
  readonly storedLabel: string | null;
  readonly role: ClubRole;
  readonly joinedAt: number;
  /** When the member last asked for the club over HTTP. */
  readonly seenAt: number;
}

/** The part of a club that every request needs. */
export interface Roster {
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly revision: number;
  readonly lastLine: number;
  /** Includes former members. Ordered by when they joined. */
  readonly members: readonly Member[];
}

/** A match that a club tracks until its result is counted. */
export interface ClubMatch {
  readonly code: string;
  readonly event: string | null;
  /** A counted match is still tracked for a while, in case of a rematch. */
  readonly isCounted: boolean;
  /** In service time: when to stop waiting for the start, or for a rematch. */
  readonly dueAt: number;
}

/** The stored fields of a tracked match that decide whether the club must act on it. */
export interface MatchStatus extends Pick<MatchRecord, 'phase' | 'wakeAt' | 'rematchCode'> {
  /** In service time: when the match was last opened. Null just after a restore. */
  readonly usedAt: number | null;
}

/** A tracked match whose result has not been counted. */
export interface UncountedMatch extends Pick<MatchRecord, 'hosts' | 'createdAt'> {
  readonly club: string;
  readonly event: string | null;
  readonly summary: MatchSummary;
  readonly seats: readonly SeatRecord[];
  /** 0 without a clock. */
  readonly turnMs: number;
  readonly updatedAt: number;
}

/** What a club keeps of a finished match. Ids of non-members are left out. */
export interface ClubResult extends MatchFacts {
  readonly code: string;
  readonly game: GameId;
  readonly event: string | null;
  readonly finishedAt: number;
}

export interface Club extends Roster {
  /** The running club events, plus a finished one if the change names it. */
  readonly events: readonly ClubEvent[];
  readonly matches: readonly ClubMatch[];
}

interface Ruling {
  readonly code: string;
  readonly ruling: MatchRuling;
}

/** A club during a change, with everything else that the same transaction must store. */
export interface ClubDraft extends Club {
  readonly newMatches: readonly MatchRecord[];
  readonly newResults: readonly ClubResult[];
  /** Players' personal results in matches that were decided before their end. */
  readonly forfeits: readonly (Pick<ClubResult, 'code' | 'game'> & PlayerResult)[];
  /** Rulings on matches that already have a result. */
  readonly overruled: readonly Ruling[];
  /** Every new ruling. Each is copied to its match after the club is saved. */
  readonly rulings: readonly (Ruling & { readonly reason: RulingReason })[];
  readonly shelved?: { readonly add?: ShelfItem & SharedThing; readonly remove?: string };
}

export type Changed = Result<ClubDraft, Refusal>;
