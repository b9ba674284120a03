// What the party versions of all games have in common: rounds, points and the crown.
import { range, sumBy } from 'es-toolkit';
import * as z from 'zod';
import { allMaxBy, at, patchAt } from '../basics/lists';
import { outcomeAmong, type Outcome } from './ending';
import { areOneSide, MAX_SEATS, seatSchema, teamOf, teamsAmong, type HasSides, type Seat } from './seats';

export const PARTY_PRESET = 'party';

export const PARTY = {
  rounds: 8,
  maxRounds: 12,
  /** The clock of a party that is given none. */
  seconds: 20,
  killPoints: 3,
  crownPoints: 1,
  /** After this many rounds in a row with no order, a bot plays for the person. */
  missesToStandIn: 3,
};

/** How long pages take to show a round, and how much longer if they show its best kill again. */
const REVEAL_MS = { round: 4900, encore: 1500 };

const count = z.int().min(0);
const roundNumber = z.int().min(1).max(PARTY.maxRounds);
const perSeat = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).min(2).max(MAX_SEATS).readonly();

export const partyOptionSchema = z.strictObject({ rounds: roundNumber });
export interface HasPartyOption {
  readonly party?: Readonly<z.infer<typeof partyOptionSchema>>;
}

const standingSchema = z.object({ score: count, kills: count, losses: count, hasLeft: z.boolean() });
type Standing = Readonly<z.infer<typeof standingSchema>>;

export const partySchema = z.object({
  round: roundNumber,
  rounds: roundNumber,
  seats: perSeat(standingSchema),
});
export type Party = Readonly<z.infer<typeof partySchema>>;
export interface HasParty {
  readonly party?: Party;
}
type PartyState = HasParty & HasSides;

/** Ends a round, with what each seat gained in it. */
export const scoredSchema = z.object({
  type: z.literal('scored'),
  points: perSeat(z.int()),
  kills: perSeat(count),
  losses: perSeat(count),
  /** What the points were for, before any score was kept from falling below zero. A cause has the catalogue key `points-<cause>`. */
  causes: z
    .array(z.object({ seat: seatSchema, cause: z.string().max(32), points: z.int() }))
    .max(8 * MAX_SEATS)
    .readonly(),
});
export type Scored = Readonly<z.infer<typeof scoredSchema>>;

export function isScored<Event extends { readonly type: string }>(event: Event): event is Event & Scored {
  return event.type === 'scored';
}

export function newParty(rounds: number, seatCount: number): Party {
  return {
    round: 1,
    rounds,
    seats: range(seatCount).map(() => ({ score: 0, kills: 0, losses: 0, hasLeft: false })),
  };
}

export function partyAfterRound({ round, rounds, seats }: Party, { points, kills, losses }: Scored): Party {
  return {
    round: Math.min(round + 1, rounds),
    rounds,
    seats: seats.map((standing, seat) => ({
      ...standing,
      score: standing.score + at(points, seat),
      kills: standing.kills + at(kills, seat),
      losses: standing.losses + at(losses, seat),
    })),
  };
}

export function partyWithout(party: Party, seat: Seat): Party {
  return { ...party, seats: patchAt(party.seats, seat, { hasLeft: true }) };
}

/** The seats that have not resigned. Empty unless the match is a party. */
export function partySeats({ party }: HasParty): Seat[] {
  return party?.seats.flatMap(({ hasLeft }, seat) => (hasLeft ? [] : [seat])) ?? [];
}

/** The last round scores double. */
export function isLastRound({ round, rounds }: Party): boolean {
  return round === rounds;
}

export function teamTotal(
  state: PartyState,
  seat: Seat,
  field: keyof Omit<Standing, 'hasLeft'> = 'score',
): number {
  return sumBy(teamOf(state, seat), (member) => state.party?.seats[member]?.[field] ?? 0);
}

/** The seats of the side with the most points. Nobody wears the crown while that lead is shared. */
export function crownedSeats(state: PartyState): Seat[] {
  const leaders = allMaxBy(partySeats(state), (seat) => teamTotal(state, seat));
  return areOneSide(state, leaders) ? leaders : [];
}

/** The points for destroying one of this seat's tanks. */
export function bountyOn(state: PartyState, seat: Seat): number {
  return PARTY.killPoints + (crownedSeats(state).includes(seat) ? PARTY.crownPoints : 0);
}

/** Negative if `a` ranks above `b`: by points, then kills, then fewest losses. A side that has left ranks last. */
export function compareSeats(state: PartyState, a: Seat, b: Seat): number {
  const lead = (field: Parameters<typeof teamTotal>[2]): number =>
    teamTotal(state, b, field) - teamTotal(state, a, field);
  const isIn = (seat: Seat): number =>
    Number(teamOf(state, seat).some((member) => partySeats(state).includes(member)));
  return isIn(b) - isIn(a) || lead('score') || lead('kills') || -lead('losses');
}

/** From 1. Seats that rank level share a place. */
export function placeOf(state: PartyState, seat: Seat): number {
  const sides = teamsAmong(state, range(state.party?.seats.length ?? 0));
  return 1 + sides.filter((team) => compareSeats(state, at(team, 0), seat) < 0).length;
}

export function outcomeOnPoints(state: PartyState): Outcome {
  const seats = partySeats(state);
  const leaders = seats.filter((seat) => seats.every((other) => compareSeats(state, seat, other) <= 0));
  return outcomeAmong(state, leaders, 'points');
}

/** The seat whose kill is shown again: of those that killed, the one that scored most. */
export function encoreSeat(events: readonly { readonly type: string }[]): Seat | null {
  const { points = [], kills = [] } = events.find(isScored) ?? {};
  const killers = range(kills.length).filter((seat) => at(kills, seat) > 0);
  return allMaxBy(killers, (seat) => at(points, seat))[0] ?? null;
}

/** The next round's clock waits this long. Only a party's rounds, which score, have a staged reveal. */
export function revealMs(events: readonly { readonly type: string }[]): number {
  if (!events.some(isScored)) return 0;
  return REVEAL_MS.round + (encoreSeat(events) === null ? 0 : REVEAL_MS.encore);
}
