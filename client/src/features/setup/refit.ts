// Adjusts the set-up form's options when the seats or the preset change.
import type { Game } from '@tabletop-tanks/shared/engine/game';
import { PARTY_PRESET } from '@tabletop-tanks/shared/engine/party';
import { alternatingTeams, originsForCount, refitRequest } from '@tabletop-tanks/shared/engine/refit';
import { MAX_SEATS, type Side } from '@tabletop-tanks/shared/engine/seats';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { isEqual, pick, range } from 'es-toolkit';
import type { SetupForm } from './setup-draft';

type Request = SetupForm['request'];

/** The default teams. Two people at this device are partners, since they share a screen and a chat. */
export function offeredTeams(seats: SetupForm['seats']): Side[] {
  const isHere = seats.map(({ kind }) => kind === 'here');
  const isPair = isHere.filter(Boolean).length === 2 && seats.length > 2;
  return isPair ? isHere.map((here) => Number(here !== isHere[0])) : alternatingTeams(seats.length);
}

/** Fits the options to a new seat count. Drops the map, and then the other options, only if the rules need it. */
function reseated(rules: Game, { preset, request, seats }: SetupForm, seatCount: number): Request {
  const origins = originsForCount(seats.length, seatCount);
  for (const each of [request, { ...request, map: undefined }, pick(request, ['teams'])]) {
    const fitted = refitRequest(rules, each, origins, preset);
    if (fitted.ok) return fitted.value;
  }
  return {};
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

/** A party that waits for friends gets a seat for everyone who might come. Any other preset has at most `maxSeats`. */
export function withPreset(rules: Game, form: SetupForm, preset: string, maxSeats: number): SetupForm {
  const isOpenParty = preset === PARTY_PRESET && form.seats.some(({ kind }) => kind === 'human');
  const count = isOpenParty
    ? MAX_SEATS
    : Math.min(form.seats.length, preset === PARTY_PRESET ? MAX_SEATS : maxSeats);
  const seats = range(count).map((seat) => form.seats[seat] ?? ({ kind: 'human', name: '' } as const));
  const request = underPreset(rules, form, preset);
  return { ...form, preset, seats, request: reseated(rules, { ...form, preset, request }, count) };
}
