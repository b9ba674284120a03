// Who may do what. The match refuses by these functions, and the pages show their controls by them.
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { Game } from '../engine/game';
import type { AnyState } from '../engine/game-types';
import type { Seat } from '../engine/seats';
import { areOneSide, teamOf, type Sided } from '../engine/sides';
import type { Requests, Role } from '../protocol/messages';
import { isOpenSeat, type RoomState, type SeatState } from '../protocol/room-state';
import type { Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';

/** All that a permission depends on. A page knows it as well as the match does. */
export interface Situation {
  readonly room: RoomState;
  readonly role: Pick<Role, 'seats' | 'isHost' | 'isOrganiser'>;
  readonly isRematch: boolean;
  readonly toAct: readonly Seat[];
  readonly contenders: readonly Seat[];
}

/** The part of a situation that says who may move. Each move asks, and this much is cheap to build. */
export interface TurnSituation {
  readonly room: Pick<RoomState, 'phase' | 'paused'> & { readonly seats: readonly Pick<SeatState, 'kind'>[] };
  readonly role: Pick<Role, 'seats'>;
  readonly toAct: readonly Seat[];
}

const DAY_SECONDS = 86_400;

/** Why something may not be done, or null if it may. */
type Fault = Refusal | null;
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

export function ownContenders({ contenders, role }: Situation): Seat[] {
  return contenders.filter((seat) => role.seats.includes(seat));
}

/** The contenders that a person is playing, whose yes an offer needs. */
export function peopleAmong(
  seats: readonly Pick<SeatState, 'kind' | 'name'>[],
  contenders: readonly Seat[],
): Seat[] {
  return contenders.filter((seat) => at(seats, seat).kind === 'human' && !isOpenSeat(at(seats, seat)));
}

function playFault({ room: { phase } }: TurnSituation): Fault {
  return phase === 'playing' ? null : phrase(phase === 'lobby' ? 'not-started' : 'match-over');
}

export function ownerFault({ role }: Situation, seat: Seat): Fault {
  return role.seats.includes(seat) ? null : phrase('not-your-seat');
}

export function hostFault({ role }: Situation): Fault {
  return role.isHost ? null : phrase('host-only');
}

/** The seat that this visitor may play now. */
export function seatToPlay(situation: TurnSituation): Result<Seat, Refusal> {
  const { room, role, toAct } = situation;
  const fault = role.seats.length === 0 ? phrase('not-seated') : playFault(situation);
  if (fault) return fail(fault);
  const seat = toAct.find((candidate) => role.seats.includes(candidate));
  if (seat === undefined) return refuse('not-your-turn');
  if (at(room.seats, seat).kind !== 'human') return refuse('bot-is-playing');
  return room.paused ? refuse('paused') : ok(seat);
}

/** The seat that is asked for, or else the first that is free. Nobody can take one that is out. */
export function seatToTake(
  { room: { phase, seats }, contenders }: Situation,
  wanted?: Seat,
): Result<Seat, Refusal> {
  if (phase === 'finished') return refuse('match-over');
  const isIn = (seat: Seat): boolean => phase === 'lobby' || contenders.includes(seat);
  const seat = wanted ?? seats.findIndex((occupant, index) => isOpenSeat(occupant) && isIn(index));
  if (seat < 0) return refuse('table-full');
  if (seat >= seats.length) return refuse('no-such-seat');
  if (!isOpenSeat(at(seats, seat))) return refuse('seat-taken');
  return isIn(seat) ? ok(seat) : refuse('seat-out');
}

export function readyFault(situation: Situation, seat: Seat): Fault {
  return situation.room.phase === 'lobby' ? ownerFault(situation, seat) : phrase('already-started');
}

export function moveSeatFault(situation: Situation, { seat, to }: Requests['moveSeat']): Fault {
  const free = seatToTake(situation, to);
  return readyFault(situation, seat) ?? (free.ok ? null : free.error);
}

/** The seat from which this visitor talks to partners, once the sides are fixed. Nobody who plays for two sides has one. */
export function teamSeatOf(position: Sided | null, ownSeats: readonly Seat[]): Seat | null {
  const hasPartner =
    position && areOneSide(position, ownSeats) && teamOf(position, at(ownSeats, 0)).length > 1;
  return hasPartner ? at(ownSeats, 0) : null;
}

/** Under such a clock people are not expected to stay online, so being away for minutes costs them nothing. */
export function isClockOfDays(turnSeconds: number): boolean {
  return turnSeconds >= DAY_SECONDS;
}

/** For freeing a seat (`human`) or handing it to a bot. `absentSeconds` is only for the refusal's words. */
export function setSeatFault(
  situation: Situation,
  { seat, kind }: Requests['setSeat'],
  absentSeconds = 0,
): Fault {
  const { room, role, isRematch } = situation;
  const occupant = room.seats[seat];
  if (room.phase === 'finished') return phrase('match-over');
  if (!occupant) return phrase('no-such-seat');
  if (occupant.reserved && (kind === 'human' || room.phase === 'lobby')) return phrase('seat-reserved');
  const [isPlayer, isOwner] = [role.seats.length > 0, role.seats.includes(seat)];
  if (room.phase === 'lobby') {
    // The host may not have come along to a rematch, so its players can clear the seats of those who have not.
    const mayBeBack = isClockOfDays(room.turnSeconds) && occupant.challenge !== 'open';
    const isUnclaimed = isPlayer && (occupant.absent || (isRematch && !occupant.online && !mayBeBack));
    return isUnclaimed || (isOwner && kind === 'human') ? null : hostFault(situation);
  }
  if (!isPlayer) return phrase('not-seated');
  if (isOwner && room.inEvent) return phrase('no-stand-in');
  return isOwner || isOpenSeat(occupant) || occupant.absent
    ? null
    : phrase('seat-protected', { seconds: absentSeconds });
}

function idleFault(situation: Situation, seat: Seat, stage: SeatState['nudge']): Fault {
  const { room, role, toAct, contenders } = situation;
  const fault = playFault(situation) ?? (role.seats.length > 0 ? null : phrase('not-seated'));
  if (fault) return fault;
  if (room.turnSeconds > 0) return phrase('has-clock');
  const isAwaited =
    toAct.includes(seat) && !role.seats.includes(seat) && peopleAmong(room.seats, contenders).includes(seat);
  if (!isAwaited) return phrase('not-awaited');
  const { nudge } = at(room.seats, seat);
  return nudge === stage
    ? null
    : phrase(stage === '' || nudge === 'countdown' ? 'already-nudged' : 'nudge-first');
}

export function nudgeFault(situation: Situation, seat: Seat): Fault {
  return idleFault(situation, seat, '');
}

export function countDownFault(situation: Situation, seat: Seat): Fault {
  return idleFault(situation, seat, 'ignored');
}

export function reclaimFault(situation: Situation, seat: Seat): Fault {
  return situation.room.phase === 'finished' ? phrase('match-over') : ownerFault(situation, seat);
}

export function resignFault(situation: Situation, seat: Seat): Fault {
  return (
    ownerFault(situation, seat) ??
    playFault(situation) ??
    (situation.contenders.includes(seat) ? null : phrase('already-out'))
  );
}

export function offerFault(situation: Situation, { kind, agree }: Requests['offer']): Fault {
  const { room, contenders } = situation;
  const fault = playFault(situation) ?? (ownContenders(situation).length > 0 ? null : phrase('not-seated'));
  if (fault || !agree) return fault;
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

export function rematchFault({ room, role }: Situation): Fault {
  if (room.phase !== 'finished') return phrase('match-not-over');
  return role.seats.length > 0 ? goneFault(room) : phrase('not-seated');
}

/** A rematch is between the same people, and in a club it is a new match of the club's. */
export function goneFault({ seats }: RoomState): Fault {
  const seat = seats.find(({ gone }) => gone !== '');
  if (!seat) return null;
  return seat.gone === 'deleted'
    ? phrase('rematch-deleted')
    : phrase('rematch-left-club', { name: seat.name });
}

export function setMembersOnlyFault({ role }: Situation): Fault {
  return role.isOrganiser ? null : phrase('organiser-opens');
}

/** Listing a club's match opens it to everyone, which is up to an organiser. */
export function setPublicFault(situation: Situation): Fault {
  return hostFault(situation) ?? (situation.room.membersOnly ? setMembersOnlyFault(situation) : null);
}

export function setOpenFault(situation: Situation): Fault {
  return setPublicFault(situation) ?? (situation.room.phase === 'lobby' ? null : phrase('already-started'));
}

export function setClosedFault(situation: Situation, { closed }: Requests['setClosed']): Fault {
  return hostFault(situation) ?? (closed && situation.room.public ? phrase('public-match') : null);
}

/** Hints are for those who play only against bots, unless the host allows them. */
export function mayHaveHints({ room, role }: Situation, position: Sided): boolean {
  const friends = role.seats.flatMap((seat) => teamOf(position, seat));
  const others = room.seats.filter((_, seat) => !friends.includes(seat));
  const isAgainstBots =
    room.seats.some(({ kind }) => kind !== 'human') &&
    others.every(({ kind, name }) => kind !== 'human' && name === '');
  return room.phase === 'playing' && role.seats.length > 0 && (room.hints || isAgainstBots);
}

/** The commentator may draw, and so may a host who is not playing. */
export function drawFault({ room, role }: Situation, id: string): Fault {
  const isNamed = role.isHost || room.commentator === id;
  return isNamed && role.seats.length === 0 ? null : phrase('commentator-only');
}
