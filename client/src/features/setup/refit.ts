// Adjusts the set-up form's options when the seats or the preset change.
import type { Game } from '@tabletop-tanks/shared/engine/game';
import { sidesSchema, type Side } from '@tabletop-tanks/shared/engine/seats';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { isEqual, pick, range, sum, uniq } from 'es-toolkit';
import type { SetupForm } from './setup-draft';

type Request = SetupForm['request'];

/** Alternates the sides by seat, so that they take turns. */
function alternatingTeams(seatCount: number): Side[] {
  return range(seatCount).map((seat) => seat % 2);
}

/** The default teams. Two people at this device are partners, since they share a screen and a chat. */
export function offeredTeams(seats: SetupForm['seats']): Side[] {
  const isHere = seats.map(({ kind }) => kind === 'here');
  const isPair = isHere.filter(Boolean).length === 2 && seats.length > 2;
  return isPair ? isHere.map((here) => Number(here !== isHere[0])) : alternatingTeams(seats.length);
}

/** Remaining seats keep their sides, and a new seat joins the smaller side. */
function resizedTeams(teams: readonly Side[], seatCount: number): Side[] | undefined {
  const kept = teams.slice(0, seatCount);
  while (kept.length < seatCount) kept.push(Number(2 * sum(kept) < kept.length));
  return seatCount <= 2 ? undefined : uniq(kept).length > 1 ? kept : alternatingTeams(seatCount);
}

/** Fits the options to a new seat count. Adds teams, then drops the map, only if the rules need it. */
function reseated(rules: Game, { preset, request }: SetupForm, seatCount: number): Request {
  const { handicaps } = request;
  const teams = resizedTeams(sidesSchema.safeParse(request.teams).data ?? [], seatCount);
  const kept = {
    ...request,
    teams: request.teams ? teams : undefined,
    handicaps: Array.isArray(handicaps)
      ? range(seatCount).map((seat): unknown => handicaps[seat] ?? null)
      : undefined,
  };
  const tries = [kept, { ...kept, teams }, { ...kept, map: undefined }, { ...kept, teams, map: undefined }];
  return tries.find((each) => configureGame(rules, each, seatCount, preset).ok) ?? { teams };
}

/** Fits the options to new seats. Teams still at their default are recomputed. */
export function withSeats(rules: Game, form: SetupForm, seats: SetupForm['seats']): Request {
  const fitted = seats.length === form.seats.length ? form.request : reseated(rules, form, seats.length);
  const { teams } = form.request;
  if (!fitted.teams || (teams && !isEqual(teams, offeredTeams(form.seats)))) return fitted;
  const offered = { ...fitted, teams: offeredTeams(seats) };
  return configureGame(rules, offered, seats.length, form.preset).ok ? offered : fitted;
}

/** Switching preset keeps teams and handicaps, and the map too if the preset has none and accepts it. */
export function underPreset(rules: Game, { request, seats }: SetupForm, preset: string): Request {
  const kept = pick(request, ['teams', 'handicaps']);
  const tries = [{ ...kept, map: rules.presets[preset]?.options.map ? undefined : request.map }, kept];
  return (
    tries.find((each) => configureGame(rules, each, seats.length, preset).ok) ?? pick(request, ['teams'])
  );
}
