// What becomes of the host's choices when the seats or the preset change.
import { configureGame, sidesSchema, type Game, type Side } from '@tabletop-tanks/shared';
import { pick, range, sum, uniq } from 'es-toolkit';
import type { SetupForm } from './setup-draft';

type Request = SetupForm['request'];

/** Every other seat, so that the sides take turns. */
export function usualTeams(seatCount: number): Side[] {
  return range(seatCount).map((seat) => seat % 2);
}

/** Those who stay keep their sides, and a new seat joins the smaller. */
function resizedTeams(teams: readonly Side[], seatCount: number): Side[] | undefined {
  const kept = teams.slice(0, seatCount);
  while (kept.length < seatCount) kept.push(Number(2 * sum(kept) < kept.length));
  return seatCount <= 2 ? undefined : uniq(kept).length > 1 ? kept : usualTeams(seatCount);
}

/** The request for another number of seats. It gains teams, and then gives up its map, only where the rules need that. */
export function reseated(rules: Game, { preset, request }: SetupForm, seatCount: number): Request {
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

/** Another preset keeps the teams and handicaps, and the map too if it names none and can use that one. */
export function underPreset(rules: Game, { request, seats }: SetupForm, preset: string): Request {
  const kept = pick(request, ['teams', 'handicaps']);
  const tries = [{ ...kept, map: rules.presets[preset]?.options.map ? undefined : request.map }, kept];
  return (
    tries.find((each) => configureGame(rules, each, seats.length, preset).ok) ?? pick(request, ['teams'])
  );
}
