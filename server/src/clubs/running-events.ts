// Keeps a club's matches in step with its events.
import { at, type BotLevel, type PlayerName } from '@tabletop-tanks/shared';
import {
  advance,
  inSeatOrder,
  isOver,
  liveLeg,
  opponentsIn,
  setUpOf,
  withOnlyMembers,
  type ClubEvent,
} from '@tabletop-tanks/shared/club';
import { newCode } from '@tabletop-tanks/shared/match';
import type { Services } from '../services';
import type { ClubDraft } from '../store/clubs/club';
import { memberOf } from './members';
import { withReservedMatch } from './reserved-match';

function sitterFor(club: ClubDraft, event: ClubEvent, entrant: number): PlayerName | BotLevel {
  const { player, bot } = at(event.entrants, entrant);
  const sitter = bot ?? memberOf(club, player ?? undefined);
  if (!sitter) throw new Error(`Event ${event.id} has paired someone who is not a member`);
  return sitter;
}

function withLegsOpened(services: Services, club: ClubDraft, event: ClubEvent): ClubDraft {
  return event.pairings.reduce((current, pairing) => {
    const [code, opponents] = [liveLeg(pairing)?.code, opponentsIn(pairing)];
    if (!code || !opponents || club.matches.some((match) => match.code === code)) return current;
    const leg = pairing.legs.length - 1;
    return withReservedMatch(services, current, {
      code,
      event: event.id,
      setUp: setUpOf(event, pairing, leg),
      clock: event.clock,
      seats: inSeatOrder(opponents, leg).map((entrant) => sitterFor(club, event, entrant)),
    });
  }, club);
}

/** Opens a match for each new leg, and lets go of those whose legs were called off. */
export function withEventsAdvanced(services: Services, club: ClubDraft): ClubDraft {
  const isMember = (player: string): boolean => memberOf(club, player) !== undefined;
  const events = club.events.map((event) => {
    // A result that has just come in may leave pairings to be made, so only advancing shows whether it is over.
    const next = advance(event, () => newCode(services.entropy));
    return isOver(next)
      ? next
      : advance(withOnlyMembers(next, isMember, Date.now()), () => newCode(services.entropy));
  });
  const live = new Set(events.flatMap(({ pairings }) => pairings.map((pairing) => liveLeg(pairing)?.code)));
  const matches = club.matches.filter(
    ({ code, event, isCounted }) => event === null || isCounted || live.has(code),
  );
  const opened = club.opened.filter(({ code }) => matches.some((match) => match.code === code));
  return events.reduce<ClubDraft>((current, event) => withLegsOpened(services, current, event), {
    ...club,
    events,
    matches,
    opened,
  });
}
