// Who may start a lobby or change its size, and which seats that leaves. The match and the pages both use these.
import { range } from 'es-toolkit';
import { at } from '../basics/lists';
import { fail, ok, type Result } from '../basics/result';
import type { AnyOptions, Game } from '../engine/game';
import { originsForCount, refitOptions, type SeatOrigins } from '../engine/refit';
import { areOneSide, MAX_TURN_SEATS, sidesFor, type Seat } from '../engine/seats';
import { isOpenSeat, type SeatState } from '../protocol/room-state';
import type { Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import { fixedSeatsRefusal, hostRefusal, type Situation } from './permissions';

/** A lobby's seats and options after a change. */
export interface Reseating {
  readonly origins: SeatOrigins;
  readonly options: AnyOptions;
}

/** The host runs the lobby. Any player may once the host is `absent`, or in a rematch that the host is not at. */
export function runLobbyRefusal(situation: Situation): Refusal | null {
  const { room, role, isRematch } = situation;
  if (room.phase !== 'lobby') return phrase('already-started');
  const hosts = room.seats.filter(({ host }) => host);
  const isHostAway = !hosts.some(({ online }) => online) && (isRematch || hosts.some(({ absent }) => absent));
  return isHostAway && role.seats.length > 0 ? null : hostRefusal(situation);
}

/** The seat is kept for someone who has not accepted a challenge, or has not come to a rematch. */
export function isExpected({ isRematch }: Situation, seat: SeatState): boolean {
  if (seat.ready || isOpenSeat(seat)) return false;
  return seat.reserved || seat.challenge === 'open' || (isRematch && !seat.online);
}

/** The people and bots that `start` would begin with. */
export function startingSeats(situation: Situation): Seat[] {
  return situation.room.seats.flatMap((occupant, seat) =>
    isOpenSeat(occupant) || isExpected(situation, occupant) ? [] : [seat],
  );
}

export function planReseating(
  { room }: Situation,
  rules: Game,
  before: AnyOptions,
  origins: SeatOrigins,
): Result<Reseating, Refusal> {
  if (origins.length === room.seats.length) return ok({ origins, options: before });
  const refusal = fixedSeatsRefusal(room);
  if (refusal) return fail(refusal);
  if (!room.party && origins.length > MAX_TURN_SEATS) return refuse('only-party', { max: MAX_TURN_SEATS });
  const options = refitOptions(rules, before, room.seats.length, origins);
  return options.ok ? ok({ origins, options: options.value }) : options;
}

/** A party starts without anyone who is still expected. Any other match waits for them. */
export function planStart(
  situation: Situation,
  rules: Game,
  options: AnyOptions,
): Result<Reseating, Refusal> {
  const { room } = situation;
  const refusal = runLobbyRefusal(situation);
  if (refusal) return fail(refusal);
  const expected = room.seats.find((seat) => isExpected(situation, seat));
  if (expected && !room.party) return refuse('still-expected', { name: expected.name });
  const seats = startingSeats(situation);
  if (seats.length < 2) return refuse('too-few-seated');
  if (areOneSide(sidesFor(options), seats)) return refuse('one-side-seated');
  return planReseating(situation, rules, options, seats);
}

/** Drops open seats and then bots, the last first. A bot that stands in for a person stays. */
export function planSeatCount(
  situation: Situation,
  rules: Game,
  options: AnyOptions,
  count: number,
): Result<Reseating, Refusal> {
  const { seats } = situation.room;
  const refusal = runLobbyRefusal(situation);
  if (refusal) return fail(refusal);
  if (count >= seats.length)
    return planReseating(situation, rules, options, originsForCount(seats.length, count));
  const all = range(seats.length);
  const unowned = all.filter((seat) => at(seats, seat).name === '').reverse();
  const people = seats.length - unowned.length;
  if (count < people) return refuse('seats-in-use', { count: people });
  const isOpen = (seat: Seat): boolean => isOpenSeat(at(seats, seat));
  const spare = [...unowned.filter(isOpen), ...unowned.filter((seat) => !isOpen(seat))];
  const dropped = spare.slice(0, seats.length - count);
  const kept = all.filter((seat) => !dropped.includes(seat));
  return planReseating(situation, rules, options, kept);
}
