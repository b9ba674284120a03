import { marginOfError, simulate } from '@tabletop-tanks/shared/analysis/simulate';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { BOT_LEVELS, type Strength } from '@tabletop-tanks/shared/engine/bot';
import type { AnyOptions } from '@tabletop-tanks/shared/engine/game';
import { findGame, type GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { judgeLoadout } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { refuse } from '@tabletop-tanks/shared/text/phrases';
import { InvalidArgumentError } from 'commander';
import { orExit } from './refusals';

export const STRENGTHS: readonly Strength[] = ['random', ...BOT_LEVELS];
const MAX_MATCHES = 100_000;

export interface SimulateFlags {
  readonly game: string;
  readonly seats: readonly Strength[];
  readonly matches: number;
  readonly seed: string;
  readonly effort: number;
  readonly sameLoadout?: boolean;
  readonly loadouts?: readonly unknown[];
  readonly preset?: string;
  readonly options?: unknown;
  readonly json?: boolean;
}

export function parseSeats(text: string): Strength[] {
  return text.split(',').map((name) => {
    const strength = STRENGTHS.find((known) => known === name.trim());
    if (!strength)
      throw new InvalidArgumentError(`“${name}” is not a bot. Choose from ${STRENGTHS.join(', ')}.`);
    return strength;
  });
}

export function parseMatchCount(text: string): number {
  const count = Number(text);
  if (!Number.isInteger(count) || count < 1 || count > MAX_MATCHES)
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_MATCHES}.`);
  return count;
}

export function parseEffort(text: string): number {
  const effort = Number(text);
  if (!(effort >= 0.01 && effort <= 10)) throw new InvalidArgumentError('Give a number from 0.01 to 10.');
  return effort;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('It is not valid JSON.');
  }
}

export function parseJsonList(text: string): unknown[] {
  const list = parseJson(text);
  if (!Array.isArray(list)) throw new InvalidArgumentError('Give a JSON list, with one entry for each seat.');
  return list;
}

/** The bots rotate through all seats, so each loadout must be legal in every seat. */
function checkLoadouts(
  { rules, catalogue }: GameModule,
  options: AnyOptions,
  loadouts: readonly unknown[],
  count: number,
): void {
  if (loadouts.length !== count)
    orExit(refuse('one-per-seat', { field: '--loadouts', given: loadouts.length, count }));
  for (const loadout of loadouts.filter((given) => given !== null))
    for (const seat of loadouts.keys()) orExit(judgeLoadout(rules, options, loadout, seat), catalogue);
}

export function runSimulation({
  game,
  seats,
  matches,
  seed,
  effort,
  sameLoadout,
  loadouts,
  preset,
  options: request,
  json,
}: SimulateFlags): void {
  const module = orExit(findGame(games, game));
  const options = orExit(configureGame(module.rules, request, seats.length, preset), module.catalogue);
  if (loadouts) checkLoadouts(module, options, loadouts, seats.length);
  const result = simulate(module, { options, seats, seed, effort, sameLoadout, loadouts }, matches);
  if (json) {
    console.log(JSON.stringify(result));
    return;
  }
  const share = (count: number): string =>
    `${count} (${((100 * count) / matches).toFixed(1)}% ± ${(100 * marginOfError(count, matches)).toFixed(1)})`;
  console.log(`${matches} matches of ${game}, ${result.meanEntries.toFixed(1)} moves each on average`);
  for (const [index, strength] of seats.entries())
    console.log(`  ${strength} won ${share(at(result.wins, index))}`);
  console.log(`  drawn: ${share(result.draws)}`);
  if (!options.party) console.log(`  the first player won ${share(result.firstPlayerWins)}`);
  console.log(`  wins by starting place: ${result.winsByPlace.join(', ')}`);
  const { firstHarmRound, longestLullRounds, minutes, firstOutWaitMinutes } = result.pace;
  console.log(`  ended by the round limit: ${share(Math.round(result.endedByLimit * matches))}`);
  console.log(
    `  medians: first harm in round ${firstHarmRound}, longest lull ${longestLullRounds} rounds, ${minutes} minutes`,
  );
  if (seats.length > 2) console.log(`  the first one out waits ${firstOutWaitMinutes} minutes`);
}
