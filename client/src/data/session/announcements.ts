import { signal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { hasOffered, hasRoom, type OfferKind } from '@tabletop-tanks/shared/match/permissions';
import type { Requests } from '@tabletop-tanks/shared/protocol/messages';
import type { RoomState } from '@tabletop-tanks/shared/protocol/room-state';

export type NewsKind = `${OfferKind}-${'offered' | 'declined'}` | 'seats-gone' | 'table-full';

/** Someone who opens a private match was invited, and may expect a seat. */
function isFullPrivateMatch(room: RoomState): boolean {
  const { phase, seats, public: isPublic } = room;
  return !isPublic && phase !== 'finished' && !hasRoom(room) && seats.some(({ name }) => name !== '');
}

/** Short-lived notices for this device's player, about things that the board does not show. */
export class Announcements {
  readonly latest = signal<{ readonly what: NewsKind } | null>(null);
  private withdrawn: OfferKind | null = null;

  constructor(private readonly ownSeats: () => readonly Seat[]) {}

  noteOffer({ kind, agree }: Requests['offer']): void {
    this.withdrawn = agree ? null : kind;
  }

  takeRoom(before: RoomState | null, room: RoomState): void {
    const seats = this.ownSeats();
    if (!before) {
      if (seats.length === 0 && isFullPrivateMatch(room)) this.notify('table-full');
      return;
    }
    if (seats.length === 0 && hasRoom(before) && !hasRoom(room)) this.notify('seats-gone');
    const latest = this.latest.value?.what;
    if ((latest === 'seats-gone' || latest === 'table-full') && hasRoom(room)) this.latest.value = null;
    for (const kind of ['draw', 'pause'] as const) {
      const isOffered = (state: RoomState): boolean =>
        state.seats.some((occupant, seat) => seats.includes(seat) && hasOffered(occupant, kind));
      if (isOffered(before) === isOffered(room)) continue;
      const isAccepted = room.phase !== 'playing' || (kind === 'pause' && room.paused);
      if (isOffered(room)) this.notify(`${kind}-offered`);
      else if (isAccepted || this.withdrawn === kind) this.latest.value = null;
      else this.notify(`${kind}-declined`);
    }
  }

  private notify(what: NewsKind): void {
    this.latest.value = { what };
  }
}
