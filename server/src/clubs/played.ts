// What a club keeps of a match that is over.
import { at, fieldOf, leadersOf, sideOf, sidesFor, type Outcome } from '@tabletop-tanks/shared';
import type { PlayedMatch, PlayedSeat } from '@tabletop-tanks/shared/club';
import {
  keysOf,
  playersAmong,
  tenureOf,
  type MatchRecord,
  type MatchRequest,
} from '@tabletop-tanks/shared/match';
import { uniq } from 'es-toolkit';
import type { Services } from '../services';
import { aliasResolver, type ClubMatch, type Roster } from '../store/clubs/club';
import { ownerOf } from './members';

function seatsOf(club: Roster, record: MatchRecord, outcome: Outcome): PlayedSeat[] {
  return record.seats.map((_, seat) => {
    const tenure = tenureOf(record, seat);
    const owner = ownerOf(tenure);
    const member = club.members.find(({ aliases }) => aliases.some((alias) => alias === owner));
    const isLeader = leadersOf(outcome).includes(seat);
    return {
      player: at(record.seats, seat).isUnclaimed ? null : (member?.id ?? null),
      bot: tenure.kind === 'human' ? null : tenure.kind,
      side: sideOf(sidesFor(record.options), seat),
      result: !isLeader ? 'lost' : outcome.result === 'win' ? 'won' : 'drawn',
    };
  });
}

/** As far as can be told before it starts. */
export function mayBeRated({ seats, hints }: Pick<MatchRequest, 'seats' | 'hints'>): boolean {
  return !hints && seats.every((kind) => kind === 'human');
}

function hasHandicaps({ options }: MatchRecord): boolean {
  const handicaps = fieldOf(options, 'handicaps');
  const isSome = (handicap: unknown): boolean => Object.keys(handicap ?? {}).length > 0;
  return Array.isArray(handicaps) && handicaps.some(isSome);
}

/** Each seat was one person's from start to end. Someone who gives up a seat that is out has played to their end. */
function keptTheirSeats(club: Roster, record: MatchRecord): boolean {
  const isAlone = (seat: number): boolean =>
    uniq(playersAmong(keysOf(tenureOf(record, seat))).map(aliasResolver(club))).length === 1;
  return record.tenures.every(({ to }) => to === null) && record.seats.every((_, seat) => isAlone(seat));
}

/** A turn that ran out of time leaves a match rated, or letting one run out would be a way to dodge a loss. */
export async function playedMatchOf(
  { store }: Services,
  club: Roster,
  { code, event }: ClubMatch,
  record: MatchRecord,
  outcome: Outcome,
): Promise<PlayedMatch> {
  const seats = seatsOf(club, record, outcome);
  const isRated =
    seats.every(({ player }) => player !== null) &&
    !record.hasHints &&
    !hasHandicaps(record) &&
    record.position === null &&
    keptTheirSeats(club, record) &&
    uniq(seats.map(({ player }) => player)).length === seats.length &&
    !(await store.clubs.followed.hasBotMoves(code));
  return { code, event, game: record.game, seats, isRated, finishedAt: Date.now() };
}
