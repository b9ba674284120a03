// Who may do what. The match refuses requests with these functions, and the pages use them to show controls.
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import { DAY_SECONDS } from '../basics/time';
import { BOT_LEVELS } from '../engine/bot';
import type { AnyState, Game } from '../engine/game';
import { areOneSide, MAX_SEATS, teamOf, type HasSides, type Seat } from '../engine/seats';
import type { Requests, Role } from '../protocol/messages';
import { isOpenSeat, type RoomState, type SeatState } from '../protocol/room-state';
import type { Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';

/** Everything that a permission depends on. Both the page and the match can build it. */
export interface Situation {
  readonly room: RoomState;
  readonly role: Pick<Role, 'seats' | 'isHost' | 'isOrganiser'>;
  readonly isRematch: boolean;
  readonly toAct: readonly Seat[];
  readonly contenders: readonly Seat[];
}

/** The part of a situation that says who may move. It is built for every move, so it is kept small. */
export interface TurnSituation {
  readonly room: Pick<RoomState, 'phase' | 'paused'> & {
    readonly seats: readonly (Pick<SeatState, 'kind'> & Partial<Pick<SeatState, 'ordered'>>)[];
  };
  readonly role: Pick<Role, 'seats'>;
  readonly toAct: readonly Seat[];
}

export type OfferKind = Requests['offer']['kind'];

/** `state` is null in the lobby. */
export function situationOf(
  room: RoomState,
  role: Situation['role'],
  isRematch: boolean,
  rules: Game,
  state: AnyState | null,
): Situation {
  return {
    room,
    role,
    isRematch,
    toAct: state ? rules.toAct(state) : [],
    contenders: state ? rules.contenders(state) : [],
  };
}

/** The part of a situation that says who is still in the match. */
interface Standing extends Pick<Situation, 'contenders'> {
  readonly room: Pick<RoomState, 'phase'>;
  readonly role: Pick<Role, 'seats'>;
}

export function ownContenders({ contenders, role }: Standing): Seat[] {
  return contenders.filter((seat) => role.seats.includes(seat));
}

/** Whether this visitor has seats, and all of them are out of a match that goes on. */
export function isOut(standing: Standing): boolean {
  const { room, role } = standing;
  return room.phase === 'playing' && role.seats.length > 0 && ownContenders(standing).length === 0;
}

/** The seats still in the match that a person is playing. An offer needs a yes from each. */
export function peopleAmong(
  seats: readonly Pick<SeatState, 'kind' | 'name'>[],
  contenders: readonly Seat[],
): Seat[] {
  return contenders.filter((seat) => at(seats, seat).kind === 'human' && !isOpenSeat(at(seats, seat)));
}

function playRefusal({ room: { phase } }: TurnSituation): Refusal | null {
  return phase === 'playing' ? null : phrase(phase === 'lobby' ? 'not-started' : 'match-over');
}

export function ownerRefusal({ role }: Situation, seat: Seat): Refusal | null {
  return role.seats.includes(seat) ? null : phrase('not-your-seat');
}

export function hostRefusal({ role }: Situation): Refusal | null {
  return role.isHost ? null : phrase('host-only');
}

/** The seat that this visitor may play now: the wanted one, or else the first that has yet to act. */
export function seatToPlay(situation: TurnSituation, wanted?: Seat): Result<Seat, Refusal> {
  const { room, role, toAct } = situation;
  const refusal = role.seats.length === 0 ? phrase('not-seated') : playRefusal(situation);
  if (refusal) return fail(refusal);
  if (wanted !== undefined && !role.seats.includes(wanted)) return refuse('not-your-seat');
  const own = toAct.filter(
    (candidate) => role.seats.includes(candidate) && candidate === (wanted ?? candidate),
  );
  const people = own.filter((candidate) => at(room.seats, candidate).kind === 'human');
  const seat = people.find((candidate) => !at(room.seats, candidate).ordered) ?? people.at(-1) ?? own[0];
  if (seat === undefined) return refuse('not-your-turn');
  if (at(room.seats, seat).kind !== 'human') return refuse('bot-is-playing');
  return room.paused ? refuse('paused') : ok(seat);
}

/** The seats that the match is waiting for. One that has given its sealed order may still act, but is not among them. */
export function seatsAwaited({ room, toAct }: TurnSituation): Seat[] {
  return toAct.filter((seat) => !at(room.seats, seat).ordered);
}

export function isAwaited(situation: TurnSituation): boolean {
  const seat = seatToPlay(situation);
  return seat.ok && seatsAwaited(situation).includes(seat.value);
}

/** Why a lobby's number of seats cannot change, if it cannot. */
export function fixedSeatsRefusal({ resumed, seats }: RoomState): Refusal | null {
  if (resumed) return phrase('seats-of-position');
  return seats.some(({ reserved }) => reserved) ? phrase('seats-of-club') : null;
}

/** Whether a newcomer who finds no free seat is given a new one. */
function mayGrow(room: RoomState): boolean {
  return room.party && room.phase === 'lobby' && room.seats.length < MAX_SEATS && !fixedSeatsRefusal(room);
}

export function hasRoom(room: RoomState): boolean {
  return room.seats.some(isOpenSeat) || mayGrow(room);
}

/**
 * The requested seat, or else the first free one, or else the one that a party would add. A seat that is out of the
 * match cannot be taken.
 */
export function seatToTake({ room, contenders }: Situation, wanted?: Seat): Result<Seat, Refusal> {
  const { phase, seats } = room;
  if (phase === 'finished') return refuse('match-over');
  const isIn = (seat: Seat): boolean => phase === 'lobby' || contenders.includes(seat);
  const seat = wanted ?? seats.findIndex((occupant, index) => isOpenSeat(occupant) && isIn(index));
  if (seat < 0) return mayGrow(room) ? ok(seats.length) : refuse('table-full');
  if (seat >= seats.length) return refuse('no-such-seat');
  if (!isOpenSeat(at(seats, seat))) return refuse('seat-taken');
  return isIn(seat) ? ok(seat) : refuse('seat-out');
}

export function readyRefusal(situation: Situation, seat: Seat): Refusal | null {
  return situation.room.phase === 'lobby' ? ownerRefusal(situation, seat) : phrase('already-started');
}

export function moveSeatRefusal(situation: Situation, { seat, to }: Requests['moveSeat']): Refusal | null {
  const free = seatToTake(situation, to);
  return readyRefusal(situation, seat) ?? (free.ok ? null : free.error);
}

/** The seat from which this visitor chats with partners. Null if they have none, or play for two sides. */
export function teamSeatOf(state: HasSides | null, ownSeats: readonly Seat[]): Seat | null {
  const hasPartner = state && areOneSide(state, ownSeats) && teamOf(state, at(ownSeats, 0)).length > 1;
  return hasPartner ? at(ownSeats, 0) : null;
}

/** With a clock of days, people are not expected to stay online, so being away does not cost them their seat. */
export function isClockOfDays(turnSeconds: number): boolean {
  return turnSeconds >= DAY_SECONDS;
}

/** For freeing a seat (`human`) or handing it to a bot. `absentSeconds` only appears in the refusal's text. */
export function setSeatRefusal(
  situation: Situation,
  { seat, kind }: Requests['setSeat'],
  absentSeconds = 0,
): Refusal | null {
  const { room, role, isRematch } = situation;
  const occupant = room.seats[seat];
  if (room.phase === 'finished') return phrase('match-over');
  if (!occupant) return phrase('no-such-seat');
  if (occupant.reserved && (kind === 'human' || room.phase === 'lobby')) return phrase('seat-reserved');
  const [isPlayer, isOwner] = [role.seats.length > 0, role.seats.includes(seat)];
  if (room.phase === 'lobby') {
    // The host may be absent from a rematch, so its players can free the seats of people who have not come.
    const mayBeBack = isClockOfDays(room.turnSeconds) && occupant.challenge !== 'open';
    const isUnclaimed = isPlayer && (occupant.absent || (isRematch && !occupant.online && !mayBeBack));
    return isUnclaimed || (isOwner && kind === 'human') ? null : hostRefusal(situation);
  }
  if (!isPlayer) return phrase('not-seated');
  if (isOwner && room.inEvent) return phrase('no-stand-in');
  return isOwner || isOpenSeat(occupant) || occupant.absent
    ? null
    : phrase('seat-protected', { seconds: absentSeconds });
}

function idleRefusal(situation: Situation, seat: Seat, stage: SeatState['nudge']): Refusal | null {
  const { room, role, contenders } = situation;
  const refusal = playRefusal(situation) ?? (role.seats.length > 0 ? null : phrase('not-seated'));
  if (refusal) return refusal;
  if (room.turnSeconds > 0) return phrase('has-clock');
  const isOtherPerson = !role.seats.includes(seat) && peopleAmong(room.seats, contenders).includes(seat);
  if (!isOtherPerson || !seatsAwaited(situation).includes(seat)) return phrase('not-awaited');
  const { nudge } = at(room.seats, seat);
  return nudge === stage
    ? null
    : phrase(stage === '' || nudge === 'countdown' ? 'already-nudged' : 'nudge-first');
}

export function nudgeRefusal(situation: Situation, seat: Seat): Refusal | null {
  return idleRefusal(situation, seat, '');
}

export function countDownRefusal(situation: Situation, seat: Seat): Refusal | null {
  return idleRefusal(situation, seat, 'ignored');
}

export function reclaimRefusal(situation: Situation, seat: Seat): Refusal | null {
  return situation.room.phase === 'finished' ? phrase('match-over') : ownerRefusal(situation, seat);
}

export function setDoodleRefusal(situation: Situation, seat: Seat): Refusal | null {
  return (
    ownerRefusal(situation, seat) ??
    (at(situation.room.seats, seat).doodleCleared ? phrase('doodle-cleared') : null)
  );
}

/** A club's organiser may too, because a match that the club made has no host. */
export function clearDoodleRefusal(situation: Situation, seat: Seat): Refusal | null {
  const { room, role } = situation;
  return (
    (role.isOrganiser ? null : hostRefusal(situation)) ?? (room.seats[seat] ? null : phrase('no-such-seat'))
  );
}

export function resignRefusal(situation: Situation, seat: Seat): Refusal | null {
  return (
    ownerRefusal(situation, seat) ??
    playRefusal(situation) ??
    (situation.contenders.includes(seat) ? null : phrase('already-out'))
  );
}

/** The seat whose tank a taunt comes from: one that is still in, and on a shared device the one to act. */
export function seatToTaunt(situation: Situation): Result<Seat, Refusal> {
  const refusal = situation.role.seats.length === 0 ? phrase('not-seated') : playRefusal(situation);
  if (refusal) return fail(refusal);
  const own = ownContenders(situation);
  const seat = own.find((each) => situation.toAct.includes(each)) ?? own[0];
  return seat === undefined ? refuse('already-out') : ok(seat);
}

export function offerRefusal(situation: Situation, { kind, agree }: Requests['offer']): Refusal | null {
  const { room, contenders } = situation;
  const refusal =
    playRefusal(situation) ?? (ownContenders(situation).length > 0 ? null : phrase('not-seated'));
  if (refusal || !agree) return refusal;
  if (kind === 'pause') return room.turnSeconds > 0 && !room.paused ? null : phrase('no-clock');
  return peopleAmong(room.seats, contenders).length === contenders.length
    ? null
    : phrase('no-draw-with-bots');
}

export function hasOffered(seat: SeatState, kind: OfferKind): boolean {
  return kind === 'draw' ? seat.offersDraw : seat.offersPause;
}

/** Whether this visitor's yes is the last one that an offer needs. */
export function wouldCarry({ room, role, contenders }: Situation, kind: OfferKind): boolean {
  return peopleAmong(room.seats, contenders).every(
    (seat) => role.seats.includes(seat) || hasOffered(at(room.seats, seat), kind),
  );
}

export function rematchRefusal({ room, role }: Situation): Refusal | null {
  if (room.phase !== 'finished') return phrase('match-not-over');
  return role.seats.length > 0 ? goneRefusal(room) : phrase('not-seated');
}

/** A rematch needs the same players, and in a club they must all still be members. A party goes on without them. */
export function goneRefusal({ seats, party }: RoomState): Refusal | null {
  const seat = seats.find(({ gone }) => gone !== '');
  if (!seat || party) return null;
  return seat.gone === 'deleted'
    ? phrase('rematch-deleted')
    : phrase('rematch-left-club', { name: seat.name });
}

export function setMembersOnlyRefusal({ role }: Situation): Refusal | null {
  return role.isOrganiser ? null : phrase('organiser-opens');
}

/** Listing a club's match opens it to everyone, so only an organiser may do it. */
export function setPublicRefusal(situation: Situation): Refusal | null {
  return hostRefusal(situation) ?? (situation.room.membersOnly ? setMembersOnlyRefusal(situation) : null);
}

export function setOpenRefusal(situation: Situation): Refusal | null {
  return setPublicRefusal(situation) ?? (situation.room.phase === 'lobby' ? null : phrase('already-started'));
}

export function setClosedRefusal(situation: Situation, { closed }: Requests['setClosed']): Refusal | null {
  return hostRefusal(situation) ?? (closed && situation.room.public ? phrase('public-match') : null);
}

/** Whether every opponent is a bot of one of these levels. A bot that stands in for a person does not count. */
export function isAgainstBots(
  { room, role }: Situation,
  state: HasSides,
  levels: readonly string[] = BOT_LEVELS,
): boolean {
  const friends = role.seats.flatMap((seat) => teamOf(state, seat));
  const others = room.seats.filter((_, seat) => !friends.includes(seat));
  return (
    room.seats.some(({ kind }) => kind !== 'human') &&
    others.every(({ kind, name }) => levels.includes(kind) && name === '')
  );
}

/** Hints are allowed against bots alone, or if the host has turned them on. */
export function mayHaveHints(situation: Situation, state: HasSides): boolean {
  const { room, role } = situation;
  return room.phase === 'playing' && role.seats.length > 0 && (room.hints || isAgainstBots(situation, state));
}

/** The commentator may draw, and so may a host who is not playing. */
export function drawRefusal({ room, role }: Situation, id: string): Refusal | null {
  const isNamed = role.isHost || room.commentator === id;
  return isNamed && role.seats.length === 0 ? null : phrase('commentator-only');
}
