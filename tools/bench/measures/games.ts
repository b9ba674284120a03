import { execFileSync } from 'node:child_process';
import type { Strength } from '@tabletop-tanks/shared/engine/bot';
import { mapValues, range } from 'es-toolkit';
import { Ours } from '../contenders/ours';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { measureLoad, type Load } from '../support/load';
import { CLI } from '../support/paths';
import { medianOf, printRounds, rounded } from '../support/report';
import { LARGEST_PENCIL_BATTLE, LARGEST_TANK_WARS, TABLE_TANK, type Setup } from '../support/setups';
import type { Figures, Flags } from './measure';

/** The `headless` match counts take a few seconds each, which makes the command's startup time negligible. */
const GAMES = [
  { key: 'tableTank', setup: TABLE_TANK, headless: { random: 400, normal: 40 } },
  { key: 'pencilBattle', setup: LARGEST_PENCIL_BATTLE, headless: { random: 300, normal: 20 } },
  { key: 'tankWars', setup: LARGEST_TANK_WARS, headless: { random: 150, normal: 25 } },
];
const MATCHES = 200;
const WARM_UP_MOVES = 30;

type Round = Load & { readonly random: number; readonly normal: number };

const LABELS = {
  cpuMicros: 'CPU a move, µs',
  bytes: 'bytes a move to each client',
  medianMs: 'intent to opponent, median ms',
  random: 'headless matches a second, random bots',
  normal: 'headless matches a second, normal bots',
};

async function measureMoves(setup: Setup, moves: number): Promise<Load> {
  const server = await Ours.start();
  const matches = await DrivenMatch.openMany(server, setup, MATCHES);
  await rushAllTo(matches, WARM_UP_MOVES);
  const load = await measureLoad(server, matches, { moves, everyMs: 1000 });
  await checkAll(matches);
  closeAll(matches);
  await server.process.kill();
  return load;
}

/** Times `simulate` with the game's default options. */
function matchesPerSecond(game: string, bot: Strength, count: number): number {
  const startedAt = performance.now();
  const flags = ['--game', game, '--seats', `${bot},${bot}`, '--matches', String(count)];
  execFileSync(process.execPath, [CLI, 'simulate', ...flags]);
  return (1000 * count) / (performance.now() - startedAt);
}

export async function measureGames({ quick, rounds: roundCount }: Flags): Promise<Figures> {
  const games = GAMES.map((game) => ({ ...game, rounds: new Array<Round>() }));
  for (const round of range(roundCount)) {
    console.log(`Games, round ${round + 1} of ${roundCount}`);
    for (const { setup, headless, rounds } of games)
      rounds.push({
        ...(await measureMoves(setup, quick ? 4 : 8)),
        ...mapValues(headless, (count, bot) => matchesPerSecond(setup.rules.id, bot, count)),
      });
  }
  const columns = Object.fromEntries(games.map(({ key, rounds }) => [key, rounds]));
  printRounds(`${MATCHES} matches at one move a second`, LABELS, columns);
  return Object.fromEntries(
    games.flatMap(({ key, rounds }) => [
      [`${key}CpuMicros`, rounded(medianOf(rounds, 'cpuMicros'))],
      [`${key}MatchesPerSecond`, rounded(medianOf(rounds, 'random'))],
    ]),
  );
}
