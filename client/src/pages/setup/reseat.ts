import { configureGame, type Game, type Side } from '@tabletop-tanks/shared';
import { range } from 'es-toolkit';
import type { SetupForm } from './setup-draft';

type Request = SetupForm['request'];

/** Every other seat, so that the sides take turns. */
export function usualTeams(seatCount: number): Side[] {
  return range(seatCount).map((seat) => seat % 2);
}

/** The request for another number of seats. It gains teams, and then gives up its map, only where the rules need that. */
export function reseated(rules: Game, { preset, request }: SetupForm, seatCount: number): Request {
  const { handicaps } = request;
  const teams = seatCount > 2 ? usualTeams(seatCount) : undefined;
  const kept = {
    ...request,
    teams: request.teams ? teams : undefined,
    handicaps: Array.isArray(handicaps)
      ? range(seatCount).map((seat): unknown => handicaps[seat] ?? null)
      : undefined,
  };
  const tries = [kept, { ...kept, teams }, { ...kept, map: undefined }];
  return tries.find((each) => configureGame(rules, each, seatCount, preset).ok) ?? { teams };
}
