// What each request does to the seats. Each function gives the record that would follow, and stores nothing.
import { at, patchAt } from '../basics/lists';
import { fail, ok } from '../basics/result';
import type { Game } from '../engine/game';
import { judgeLoadout } from '../engine/referee';
import type { Seat } from '../engine/seats';
import type { Requests } from '../protocol/messages';
import type { RoomState } from '../protocol/room-state';
import { refuse } from '../text/phrases';
import { changeUnless, type Asker, type Change } from './change';
import {
  moveSeatFault,
  readyFault,
  reclaimFault,
  rematchFault,
  seatToTake,
  setSeatFault,
} from './permissions';
import { NO_OFFERS, vacantSeat, type MatchRecord, type SeatRecord } from './record';

function withSeat(record: MatchRecord, seat: Seat, patch: Partial<SeatRecord>): MatchRecord {
  return { ...record, seats: patchAt(record.seats, seat, patch) };
}

function withLoadout(rules: Game, record: MatchRecord, { seat, nonce, loadout }: Requests['ready']): Change {
  const checked = record.position === null ? judgeLoadout(rules, record.options, loadout, seat) : ok(null);
  if (!checked.ok) return checked;
  return ok(
    withSeat(record, seat, {
      loadout: checked.value,
      nonce: nonce ?? at(record.seats, seat).nonce,
      ready: true,
    }),
  );
}

export function sit(
  asker: Asker,
  { seat: wanted, name, nonce, loadout }: Requests['sit'],
  rules: Game,
): Change {
  const {
    record,
    visitor: { tokenHash, isHost },
  } = asker;
  if (tokenHash === null) return refuse('needs-token');
  const free = seatToTake(asker, wanted);
  if (!free.ok) return free;
  const seat = free.value;
  if (record.phase === 'playing') {
    // A newcomer has agreed to nothing, and has not yet run out of time.
    const clock = record.clock && { ...record.clock, timeouts: record.clock.timeouts.with(seat, 0) };
    return ok(withSeat({ ...record, clock, offers: NO_OFFERS }, seat, { name, tokenHash, isHost }));
  }

  const seated = withSeat(record, seat, { name, tokenHash, nonce, isHost });
  const readied = withLoadout(rules, seated, { seat, loadout });
  // Someone who brings no loadout to a game that needs one sits down first, and chooses afterwards.
  return readied.ok || loadout !== undefined ? readied : ok(seated);
}

export function ready(asker: Asker, request: Requests['ready'], rules: Game): Change {
  const fault = readyFault(asker, request.seat);
  return fault ? fail(fault) : withLoadout(rules, asker.record, request);
}

/** Takes a free seat in place of one's own, as to change sides. A loadout that the new seat may not bring is chosen again. */
export function moveSeat(asker: Asker, request: Requests['moveSeat'], rules: Game): Change {
  const { record } = asker;
  const { seat, to } = request;
  return changeUnless(moveSeatFault(asker, request), () => {
    const sitter = at(record.seats, seat);
    const mayKeep = record.position !== null || judgeLoadout(rules, record.options, sitter.loadout, to).ok;
    const moved = mayKeep ? sitter : { ...sitter, loadout: null, ready: false };
    return { ...record, seats: record.seats.with(seat, vacantSeat('human')).with(to, moved) };
  });
}

/** Frees a seat (`human`) or hands it to a bot. In play, a bot leaves the seat its owner's. */
export function setSeat(asker: Asker, { seat, kind }: Requests['setSeat'], absentSeconds: number): Change {
  const { record } = asker;
  return changeUnless(setSeatFault(asker, { seat, kind }, absentSeconds), () =>
    record.phase === 'lobby'
      ? withSeat(record, seat, vacantSeat(kind))
      : withSeat(
          { ...record, offers: NO_OFFERS },
          seat,
          kind === 'human' ? { kind, name: '', tokenHash: null } : { kind },
        ),
  );
}

/** Takes a seat back from the bot that stood in. */
export function reclaim(asker: Asker, { seat }: Requests['reclaim']): Change {
  return changeUnless(reclaimFault(asker, seat), () => withSeat(asker.record, seat, { kind: 'human' }));
}

/** Asking also takes the seat back from a stand-in, so that the rematch is played in person. */
export function askForRematch(asker: Asker): Change {
  return changeUnless(rematchFault(asker), () =>
    asker.role.seats.reduce(
      (next, seat) => withSeat(next, seat, { kind: 'human', wantsRematch: true }),
      asker.record,
    ),
  );
}

/** Everyone who is still here has asked. Those who have gone keep their seats, and hold nobody up. */
export function isRematchDue({ seats, rematchCode }: RoomState): boolean {
  const present = seats.filter(({ online }) => online);
  return rematchCode === '' && present.length > 0 && present.every(({ wantsRematch }) => wantsRematch);
}
