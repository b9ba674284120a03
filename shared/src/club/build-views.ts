// Builds what the routes and rooms show of a club.
import { partition } from 'es-toolkit';
import { countMatch } from '../match/effects/results';
import { keysOf, playersAmong } from '../match/seats/keys';
import { isCurrent, type ClubResult, type Member, type Roster, type UncountedMatch } from './club';
import { isPlaying, isRealTime } from './matches';
import { holds, isHere, memberAt } from './members';
import type { ClubView, EventSummary, OwnClub, PlayedMatch } from './views';

interface Activity {
  readonly matches: readonly UncountedMatch[];
  readonly events: readonly EventSummary[];
  readonly connected: ReadonlySet<string>;
  readonly date: number;
}

export function viewOfClub(club: Roster, { matches, events, connected, date }: Activity): ClubView {
  const { code, name, revision, lastLine } = club;
  const [current, former] = partition(club.members, isCurrent);
  const seats = matches.flatMap((match) => (isRealTime(match, date) ? match.seats : []));
  const playing = new Set(playersAmong(seats.flatMap(keysOf)));
  return {
    code,
    name,
    revision,
    lastLine,
    members: current.map((member) => ({
      id: member.id,
      name: member.name,
      label: member.label,
      role: member.role,
      isHere: isHere(member, connected, date),
      isPlaying: playing.has(member.id),
    })),
    formerMembers: former.map(({ id, name, label }) => ({ id, name, label })),
    matches: matches.map(({ summary, event, seats, hosts, createdAt }) => ({
      ...summary,
      event,
      createdAt,
      players: seats.map((seat) => memberAt(club, seat)?.id ?? null),
      host: memberAt(club, { holder: hosts[0] ?? null, sharedWith: hosts })?.id ?? null,
    })),
    events,
  };
}

/** How one of a club's matches concerns a member. */
export function partIn(
  match: UncountedMatch,
  member: Pick<Member, 'id'>,
  date: number,
): OwnClub['matches'][number]['part'] {
  if (match.summary.phase !== 'lobby') return isPlaying(member, [match], date) ? 'playing' : null;
  return match.seats.some((seat) => seat.isReserved && !seat.ready && holds(member, seat)) ? 'called' : null;
}

/** A result stores what happened. What it counts for is computed here, so that merges and rulings apply. */
export function playedMatchOf(result: ClubResult): PlayedMatch {
  const { code, event, game, ruling, finishedAt } = result;
  const { seats, isRated } = countMatch(result);
  return { code, event, game, seats, isRated, isRuled: ruling !== null, finishedAt };
}
