// What each request does to the seats. Each function returns the new record, and stores nothing.
import { at, patchAt } from '../../basics/lists';
import { fail, ok } from '../../basics/result';
import type { Game } from '../../engine/game';
import { judgeLoadout } from '../../engine/referee';
import { sidesFor, teamOf, type Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import { phrase, refuse } from '../../text/phrases';
import { changeUnless, type Change, type RequestContext } from '../life/change';
import { hasStandIn, withoutTimeouts } from '../life/clock';
import {
  moveSeatRefusal,
  ownerRefusal,
  readyRefusal,
  reclaimRefusal,
  seatToTake,
  setSeatRefusal,
} from '../permissions';
import { NO_OFFERS, vacantSeat, type Handover, type MatchRecord, type SeatRecord } from '../record';
import { hashToken } from '../secrets';
import { ownSeatOf } from './doodles';
import { withLink } from './ownership';
import { addSeat, movedTo } from './resizing';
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
  context: RequestContext,
  { seat: wanted, name, nonce, loadout }: Requests['sit'],
  rules: Game,
): Change {
  const { visitor, role } = context;
  const [holder] = visitor.keys;
  if (holder === undefined) return refuse('needs-token');
  const free = seatToTake(context, wanted);
  if (!free.ok) return free;
  const seat = free.value;
  const grown = seat < context.record.seats.length ? ok(context.record) : addSeat(context, rules);
  if (!grown.ok) return grown;
  const record = grown.value;
  const isCompanion = ownSeatOf(record, visitor) === undefined ? undefined : true;
  const occupant = {
    name: visitor.label ?? name,
    holder,
    isHost: role.isHost,
    isCompanion,
    isDeclined: undefined,
  };
  if (record.phase === 'playing') {
    // The new occupant has agreed to no offer, and has had no timeouts.
    const clock = withoutTimeouts(record.clock, seat);
    const taken = { ...withTenureEnded(record, seat, false), clock, offers: NO_OFFERS };
    return ok(withSeat(taken, seat, { ...occupant, order: undefined }));
  }

  const seated = withSeat(record, seat, { ...occupant, nonce });
  const readied = withLoadout(rules, seated, { seat, loadout });
  // Someone who brings no loadout to a game that needs one sits down first, and chooses afterwards.
  return readied.ok || loadout !== undefined ? readied : ok(seated);
}

export function ready(context: RequestContext, request: Requests['ready'], rules: Game): Change {
  const refusal = readyRefusal(context, request.seat);
  return refusal ? fail(refusal) : withLoadout(rules, context.record, request);
}

/** Moves to a free seat, for example to change sides. */
export function moveSeat(context: RequestContext, request: Requests['moveSeat'], rules: Game): Change {
  const { record } = context;
  const { seat, to } = request;
  return changeUnless(moveSeatRefusal(context, request), () => {
    const moved = movedTo(rules, record, at(record.seats, seat), to);
    return { ...record, seats: record.seats.with(seat, vacantSeat('human')).with(to, moved) };
  });
}

function handoverBy({ record, role }: RequestContext, seat: Seat): Handover {
  return teamOf(sidesFor(record.options), seat).some((partner) => role.seats.includes(partner))
    ? 'chosen'
    : 'forced';
}

function withLobbySeat(context: RequestContext, { seat, kind }: Requests['setSeat']): MatchRecord {
  const { record, role, visitor, isRematch } = context;
  const occupant = at(record.seats, seat);
  // In a rematch the absent player keeps the seat, and the bot only stands in.
  if (isRematch && kind !== 'human' && occupant.holder !== null)
    return withSeat(record, seat, {
      kind,
      ready: true,
      isUnclaimed: !occupant.nonce,
      standIn: handoverBy(context, seat),
    });
  // Whoever frees an absent host's seat becomes a host, so that someone can still fill the seats.
  const succeedsHost = occupant.isHost && !role.isHost && !role.seats.includes(seat);
  return {
    ...record,
    seats: record.seats.with(seat, vacantSeat(kind)),
    hosts: succeedsHost ? [...record.hosts, at(visitor.keys, 0)] : record.hosts,
  };
}

function withSeatInPlay(context: RequestContext, { seat, kind }: Requests['setSeat']): MatchRecord {
  const { record, contenders } = context;
  const occupant = at(record.seats, seat);
  if (kind !== 'human' && occupant.holder !== null)
    return withSeat({ ...record, offers: NO_OFFERS }, seat, { kind, standIn: handoverBy(context, seat) });
  const { nonce, loadout } = occupant;
  return {
    ...withTenureEnded(record, seat, !contenders.includes(seat), handoverBy(context, seat)),
    offers: NO_OFFERS,
    seats: record.seats.with(seat, { ...vacantSeat(kind), nonce, loadout, ready: true }),
  };
}

/** Frees a seat (`human`) or hands it to a bot. During play the bot only stands in, and the owner keeps the seat. */
export function setSeat(
  context: RequestContext,
  request: Requests['setSeat'],
  absentSeconds: number,
): Change {
  return changeUnless(setSeatRefusal(context, request, absentSeconds), () =>
    context.record.phase === 'lobby' ? withLobbySeat(context, request) : withSeatInPlay(context, request),
  );
}

/** Lets a token hold one seat too, for a private link. */
export function share(context: RequestContext, { seat, token }: Requests['share']): Change {
  const { record, visitor } = context;
  const key = hashToken(token);
  const revoked = record.keyOrigins?.revoked.includes(key) ? phrase('link-revoked') : null;
  return changeUnless(ownerRefusal(context, seat) ?? revoked, () => withLink(record, seat, key, visitor));
}

/** Takes a seat back from the bot that stood in. */
export function reclaim(context: RequestContext, { seat }: Requests['reclaim']): Change {
  return changeUnless(reclaimRefusal(context, seat), () => {
    const { record } = context;
    const { kind, ready: wasReady, handover, order } = at(record.seats, seat);
    const clock = hasStandIn(record.clock, seat) ? withoutTimeouts(record.clock, seat) : record.clock;
    // In a lobby the bot was ready, but the person must still say so.
    return withSeat({ ...record, clock }, seat, {
      kind: 'human',
      order: order?.by === 'person' ? order : undefined,
      isUnclaimed: undefined,
      standIn: undefined,
      handover: handover === 'chosen' ? handover : undefined,
      ready: wasReady && (kind === 'human' || record.phase !== 'lobby'),
    });
  });
}
