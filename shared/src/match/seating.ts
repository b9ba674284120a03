// Who may do what to a seat. Each function gives the record that would follow, and stores nothing.
import {
  at,
  isOpenSeat,
  judgeLoadout,
  ok,
  patchAt,
  refuse,
  type Refusal,
  type Requests,
  type Result,
  type Seat,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { NO_OFFERS, seatsOf, vacantSeat, type MatchRecord, type SeatRecord, type Visitor } from './record';

export type Change = Result<MatchRecord, Refusal>;

function withSeat(record: MatchRecord, seat: Seat, patch: Partial<SeatRecord>): MatchRecord {
  return { ...record, seats: patchAt(record.seats, seat, patch) };
}

export function sit(
  record: MatchRecord,
  visitor: Visitor,
  { seat: wanted, name, nonce, loadout }: Requests['sit'],
): Change {
  const { tokenHash } = visitor;
  if (tokenHash === null) return refuse('needs-token');
  if (record.phase === 'finished') return refuse('match-over');
  const seat = wanted ?? record.seats.findIndex(isOpenSeat);
  if (seat < 0) return refuse('table-full');
  if (seat >= record.seats.length) return refuse('no-such-seat');
  if (!isOpenSeat(at(record.seats, seat))) return refuse('seat-taken');
  if (record.phase === 'playing') {
    // A newcomer has agreed to nothing, and has not yet run out of time.
    const clock = record.clock && { ...record.clock, timeouts: record.clock.timeouts.with(seat, 0) };
    return ok(
      withSeat({ ...record, clock, offers: NO_OFFERS }, seat, { name, tokenHash, isHost: visitor.isHost }),
    );
  }

  const seated = withSeat(record, seat, { name, tokenHash, nonce, isHost: visitor.isHost });
  const readied = ready(seated, visitor, { seat, loadout });
  // Someone who brings no loadout to a game that needs one sits down first, and chooses afterwards.
  return readied.ok || loadout !== undefined ? readied : ok(seated);
}

export function ready(
  record: MatchRecord,
  visitor: Visitor,
  { seat, nonce, loadout }: Requests['ready'],
): Change {
  if (record.phase !== 'lobby') return refuse('already-started');
  if (!seatsOf(record, visitor).includes(seat)) return refuse('not-your-seat');
  const checked =
    record.position === null ? judgeLoadout(games[record.game].rules, record.options, loadout) : ok(null);
  if (!checked.ok) return checked;
  return ok(
    withSeat(record, seat, {
      loadout: checked.value,
      nonce: nonce ?? at(record.seats, seat).nonce,
      ready: true,
    }),
  );
}

export interface Absences {
  isOnline(tokenHash: string | null): boolean;
  isAbsent(seat: Seat): boolean;
  readonly graceSeconds: number;
}

/** Frees a seat (`human`) or hands it to a bot. */
export function setSeat(
  record: MatchRecord,
  visitor: Visitor,
  { seat, kind }: Requests['setSeat'],
  absences: Absences,
): Change {
  if (record.phase === 'finished') return refuse('match-over');
  if (seat >= record.seats.length) return refuse('no-such-seat');
  const ownSeats = seatsOf(record, visitor);
  const isOwner = ownSeats.includes(seat);

  if (record.phase === 'lobby') {
    // The host may not have come along to a rematch, so its players can clear the seats of those who have not.
    const isUnclaimed =
      record.series !== record.code &&
      ownSeats.length > 0 &&
      !absences.isOnline(at(record.seats, seat).tokenHash);
    return visitor.isHost || isUnclaimed || (isOwner && kind === 'human')
      ? ok(withSeat(record, seat, vacantSeat(kind)))
      : refuse('host-only');
  }
  if (ownSeats.length === 0) return refuse('not-seated');
  if (!isOwner && !isOpenSeat(at(record.seats, seat)) && !absences.isAbsent(seat))
    return refuse('seat-protected', { seconds: absences.graceSeconds });
  return ok(
    withSeat(
      { ...record, offers: NO_OFFERS },
      seat,
      kind === 'human' ? { kind, name: '', tokenHash: null } : { kind },
    ),
  );
}

/** Takes a seat back from the bot that stood in. */
export function reclaim(record: MatchRecord, visitor: Visitor, { seat }: Requests['reclaim']): Change {
  if (record.phase === 'finished') return refuse('match-over');
  return seatsOf(record, visitor).includes(seat)
    ? ok(withSeat(record, seat, { kind: 'human' }))
    : refuse('not-your-seat');
}

/** Asking also takes the seat back from a stand-in, so that the rematch is played in person. */
export function askForRematch(record: MatchRecord, visitor: Visitor): Change {
  if (record.phase !== 'finished') return refuse('match-not-over');
  const ownSeats = seatsOf(record, visitor);
  if (ownSeats.length === 0) return refuse('not-seated');
  return ok(
    ownSeats.reduce((next, seat) => withSeat(next, seat, { kind: 'human', wantsRematch: true }), record),
  );
}

/** Everyone who is still here has asked. Those who have gone keep their seats, and hold nobody up. */
export function isRematchDue({ seats, rematchCode }: MatchRecord, absences: Absences): boolean {
  const isAwaited = ({ wantsRematch, tokenHash }: SeatRecord): boolean =>
    !wantsRematch && absences.isOnline(tokenHash);
  return (
    rematchCode === null &&
    seats.some((seat) => seat.wantsRematch && absences.isOnline(seat.tokenHash)) &&
    !seats.some(isAwaited)
  );
}
