// Keeps a club's matches in step with its events.
import { at, type BotLevel } from '@tabletop-tanks/shared';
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
import type { ClubServices } from './services';
import type { ClubDraft, Member } from './store/club';
import { memberOf } from './members';
import { withReservedMatch } from './reserved-match';

function sitterFor(club: ClubDraft, event: ClubEvent, entrant: number): Member | BotLevel {
  const { player, bot } = at(event.entrants, entrant);
  const sitter = bot ?? memberOf(club, player ?? undefined);
  if (!sitter) throw new Error(`Event ${event.id} has paired someone who is not a member`);
  return sitter;
}

function withLegsOpened(services: ClubServices, club: ClubDraft, event: ClubEvent): ClubDraft {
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

/** Opens a match for each new leg, and lets go of those whose legs were called off. `started` has those past their lobby. */
export function withEventsAdvanced(
  services: ClubServices,
  club: ClubDraft,
  started: ReadonlySet<string>,
): ClubDraft {
  const isMember = (player: string): boolean => memberOf(club, player) !== undefined;
  const advanced = (event: ClubEvent): ClubEvent =>
    advance(
      event,
      () => newCode(services.entropy),
      (code) => started.has(code),
    );
  const events = club.events.map((event) => {
    // A result that has just come in may leave pairings to be made, so only advancing shows whether it is over.
    const next = advanced(event);
    return isOver(next) ? next : advanced(withOnlyMembers(next, isMember, Date.now()));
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
