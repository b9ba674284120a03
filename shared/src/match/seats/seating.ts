// What each request does to the seats. Each function gives the record that would follow, and stores nothing.
import { at, patchAt } from '../../basics/lists';
import { fail, ok } from '../../basics/result';
import type { Game } from '../../engine/game';
import { judgeLoadout } from '../../engine/referee';
import type { Seat } from '../../engine/seats';
import { sidesFor, teamOf } from '../../engine/sides';
import type { Requests } from '../../protocol/messages';
import { phrase, refuse } from '../../text/phrases';
import { changeUnless, type Asker, type Change } from '../life/change';
import { withLink } from './ownership';
import { moveSeatFault, ownerFault, readyFault, reclaimFault, seatToTake, setSeatFault } from '../permissions';
import { NO_OFFERS, vacantSeat, type Handover, type MatchRecord, type SeatRecord } from '../record';
import { hashToken } from '../secrets';
import { withTenureEnded } from './tenures';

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
  const { record, visitor, role } = asker;
  const [holder] = visitor.keys;
  if (holder === undefined) return refuse('needs-token');
  const free = seatToTake(asker, wanted);
  if (!free.ok) return free;
  const seat = free.value;
  const sitter = { name: visitor.label ?? name, holder, isHost: role.isHost, isDeclined: undefined };
  if (record.phase === 'playing') {
    // A newcomer has agreed to nothing, and has not yet run out of time.
    const clock = record.clock && { ...record.clock, timeouts: record.clock.timeouts.with(seat, 0) };
    return ok(withSeat({ ...withTenureEnded(record, seat, false), clock, offers: NO_OFFERS }, seat, sitter));
  }

  const seated = withSeat(record, seat, { ...sitter, nonce });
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

function handoverBy({ record, role }: Asker, seat: Seat): Handover {
  return teamOf(sidesFor(record.options), seat).some((partner) => role.seats.includes(partner))
    ? 'chosen'
    : 'forced';
}

function withLobbySeat(asker: Asker, { seat, kind }: Requests['setSeat']): MatchRecord {
  const { record, role, visitor, isRematch } = asker;
  const occupant = at(record.seats, seat);
  // In a rematch a bot only stands in for whoever has not come.
  if (isRematch && kind !== 'human' && occupant.holder !== null)
    return withSeat(record, seat, {
      kind,
      ready: true,
      isUnclaimed: !occupant.nonce,
      standIn: handoverBy(asker, seat),
    });
  // Somebody must be able to fill the table once the host has been waited for in vain.
  const succeedsHost = occupant.isHost && !role.isHost && !role.seats.includes(seat);
  return {
    ...record,
    seats: record.seats.with(seat, vacantSeat(kind)),
    hosts: succeedsHost ? [...record.hosts, at(visitor.keys, 0)] : record.hosts,
  };
}

function withSeatInPlay(asker: Asker, { seat, kind }: Requests['setSeat']): MatchRecord {
  const { record, contenders } = asker;
  const occupant = at(record.seats, seat);
  if (kind !== 'human' && occupant.holder !== null)
    return withSeat({ ...record, offers: NO_OFFERS }, seat, { kind, standIn: handoverBy(asker, seat) });
  const { nonce, loadout } = occupant;
  return {
    ...withTenureEnded(record, seat, !contenders.includes(seat), handoverBy(asker, seat)),
    offers: NO_OFFERS,
    seats: record.seats.with(seat, { ...vacantSeat(kind), nonce, loadout, ready: true }),
  };
}

/** Frees a seat (`human`) or hands it to a bot. In play, a bot leaves the seat its owner's. */
export function setSeat(asker: Asker, request: Requests['setSeat'], absentSeconds: number): Change {
  return changeUnless(setSeatFault(asker, request, absentSeconds), () =>
    asker.record.phase === 'lobby' ? withLobbySeat(asker, request) : withSeatInPlay(asker, request),
  );
}

/** Lets a token hold one seat too, for a private link. */
export function share(asker: Asker, { seat, token }: Requests['share']): Change {
  const { record, visitor } = asker;
  const key = hashToken(token);
  const revoked = record.keyOrigins?.revoked.includes(key) ? phrase('link-revoked') : null;
  return changeUnless(ownerFault(asker, seat) ?? revoked, () => withLink(record, seat, key, visitor));
}

/** Takes a seat back from the bot that stood in. */
export function reclaim(asker: Asker, { seat }: Requests['reclaim']): Change {
  return changeUnless(reclaimFault(asker, seat), () => {
    const { record } = asker;
    const { kind, ready: wasReady, handover } = at(record.seats, seat);
    // In a lobby the bot was ready, and the person has yet to be.
    return withSeat(record, seat, {
      kind: 'human',
      isUnclaimed: undefined,
      standIn: undefined,
      handover: handover === 'chosen' ? handover : undefined,
      ready: wasReady && (kind === 'human' || record.phase !== 'lobby'),
    });
  });
}
