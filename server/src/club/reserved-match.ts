import type { BotLevel, ClockControl } from '@tabletop-tanks/shared';
import { draftMatch, type SetUp } from '@tabletop-tanks/shared/match';
import type { ClubServices } from './services';
import type { ClubDraft, Member } from './store/club';
import { mayBeRated } from './played';
import { noShowMs } from './waits';

interface Reservation {
  readonly code: string;
  readonly event: string | null;
  readonly setUp: SetUp;
  readonly clock: ClockControl;
  readonly seats: readonly (Member | BotLevel)[];
}

/** Opens a private match in which each seat is its player's alone. */
export function withReservedMatch(
  services: ClubServices,
  club: ClubDraft,
  { code, event, setUp, clock, seats }: Reservation,
): ClubDraft {
  const kinds = seats.map((seat) => (typeof seat === 'string' ? seat : 'human'));
  const reserved = seats.map((seat) => (typeof seat === 'string' ? null : { id: seat.id, name: seat.label }));
  const request = {
    seats: kinds,
    clock,
    public: false,
    open: false,
    hints: false,
    aids: true,
    liveAim: !mayBeRated({ seats: kinds, hints: false }),
  };
  const dueAt = services.time.now() + noShowMs(services.settings, clock);
  return {
    ...club,
    opened: [
      ...club.opened,
      draftMatch(services, code, request, setUp, {
        reserved,
        club: { id: club.id, isEvent: event !== null, isMembersOnly: true },
      }),
    ],
    matches: [...club.matches, { code, event, isCounted: false, dueAt }],
  };
}
