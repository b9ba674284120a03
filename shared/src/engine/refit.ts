// Fits a match's options to other seats, for the set-up form and for a lobby that changes size.
import { isEqual, omit, pick, range, uniq } from 'es-toolkit';
import { minBy } from '../basics/lists';
import { ok, type Result } from '../basics/result';
import type { Refusal } from '../text/phrase';
import type { AnyOptions, Game } from './game';
import { sidesSchema, type Seat, type Side } from './seats';
import { configureGame } from './set-up';

export type OptionsRequest = Readonly<Record<string, unknown>>;

/** For each seat after a change, the seat that it was before, or null if it is new. */
export type SeatOrigins = readonly (Seat | null)[];

/** Keeps the first seats, and adds any new ones at the end. */
export function originsForCount(before: number, after: number): SeatOrigins {
  return range(after).map((seat) => (seat < before ? seat : null));
}

/** Alternates the sides by seat, so that they take turns. */
export function alternatingTeams(seatCount: number): Side[] {
  return range(seatCount).map((seat) => seat % 2);
}

/** Remaining seats keep their sides, and a new seat joins the smallest side. Two seats need no teams. */
function refitTeams(teams: readonly Side[] | undefined, origins: SeatOrigins): Side[] | undefined {
  if (origins.length <= 2) return undefined;
  const sides = uniq(teams ?? [0, 1]).sort((a, b) => a - b);
  const fitted: Side[] = [];
  for (const origin of origins)
    fitted.push(
      teams?.[origin ?? -1] ?? minBy(sides, (side) => fitted.filter((other) => other === side).length),
    );
  return uniq(fitted).length > 1 ? fitted : alternatingTeams(origins.length);
}

/** Whoever was to move first still does. If they have gone, the dice decide. */
function refitFirst(rules: Game, first: number, teams: readonly Side[] | undefined, origins: SeatOrigins) {
  if (rules.isFirstASide && origins.length > 2) return first;
  const before = rules.isFirstASide ? origins.map((origin) => teams?.[origin ?? -1] ?? origin) : origins;
  return before.includes(first) ? before.indexOf(first) : null;
}

/** Fits the options that go by seat. Adds teams only if the rules need them. */
export function refitRequest(
  rules: Game,
  request: OptionsRequest,
  origins: SeatOrigins,
  preset?: string,
): Result<OptionsRequest, Refusal> {
  const { handicaps, first } = request;
  const given = sidesSchema.safeParse(request.teams).data;
  const teams = refitTeams(given, origins);
  const kept = {
    ...request,
    teams: given && teams,
    handicaps: Array.isArray(handicaps)
      ? origins.map((origin): unknown => handicaps[origin ?? -1] ?? null)
      : undefined,
    first: typeof first === 'number' ? refitFirst(rules, first, given, origins) : first,
  };
  const asKept = configureGame(rules, kept, origins.length, preset);
  if (asKept.ok) return ok(kept);
  return configureGame(rules, { ...kept, teams }, origins.length, preset).ok
    ? ok({ ...kept, teams })
    : asKept;
}

/** The request that gives these options, less whatever follows the number of seats: a party's board, or a default such as the map. */
function requestFor(rules: Game, options: AnyOptions, seatCount: number): OptionsRequest {
  if (options.party) return pick(options, ['party', 'teams']);
  const isDefault = (field: string): boolean =>
    isEqual(configureGame(rules, { ...options, [field]: undefined }, seatCount), ok(options));
  return omit<OptionsRequest, string>({ ...options }, Object.keys(options).filter(isDefault));
}

/** A map that the host chose is kept, so it may refuse the new seats. */
export function refitOptions(
  rules: Game,
  options: AnyOptions,
  seatCount: number,
  origins: SeatOrigins,
): Result<AnyOptions, Refusal> {
  const request = refitRequest(rules, requestFor(rules, options, seatCount), origins);
  return request.ok ? configureGame(rules, request.value, origins.length) : request;
}
