import { execFileSync } from 'node:child_process';
import { range } from 'es-toolkit';
import { Ours } from '../contenders/ours.js';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match.js';
import { measureLoad } from '../support/load.js';
import { CLI } from '../support/paths.js';
import { medianOf, printRounds, rounded } from '../support/report.js';
import { LARGEST_PENCIL_BATTLE, LARGEST_TANK_WARS, TABLE_TANK } from '../support/setups.js';

/** Each number of headless matches takes a few seconds, beside which starting the command is small. */
const GAMES = [
  { key: 'tableTank', setup: TABLE_TANK, headless: { random: 400, normal: 40 } },
  { key: 'pencilBattle', setup: LARGEST_PENCIL_BATTLE, headless: { random: 300, normal: 20 } },
  { key: 'tankWars', setup: LARGEST_TANK_WARS, headless: { random: 150, normal: 25 } },
];
const MATCHES = 200;
const WARM_UP_MOVES = 30;

const LABELS = {
  cpuMicros: 'CPU a move, µs',
  bytes: 'bytes a move to each client',
  medianMs: 'intent to opponent, median ms',
  random: 'headless matches a second, random bots',
  normal: 'headless matches a second, normal bots',
};

async function measureMoves(setup, moves) {
  const server = await Ours.start();
  const matches = await DrivenMatch.openMany(server, setup, MATCHES);
  await rushAllTo(matches, WARM_UP_MOVES);
  const load = await measureLoad(server, matches, { moves, everyMs: 1000 });
  await checkAll(matches);
  closeAll(matches);
  await server.process.kill();
  return load;
}

/** With the game's default options. */
function matchesPerSecond(game, bot, count) {
  const startedAt = performance.now();
  const flags = ['--game', game, '--seats', `${bot},${bot}`, '--matches', String(count)];
  execFileSync(process.execPath, [CLI, 'simulate', ...flags]);
  return (1000 * count) / (performance.now() - startedAt);
}

export async function measureGames({ quick, rounds: roundCount }) {
  const rounds = Object.fromEntries(GAMES.map(({ key }) => [key, []]));
  for (const round of range(roundCount)) {
    console.log(`Games, round ${round + 1} of ${roundCount}`);
    for (const { key, setup, headless } of GAMES) {
      const figures = await measureMoves(setup, quick ? 4 : 8);
      for (const [bot, count] of Object.entries(headless))
        figures[bot] = matchesPerSecond(setup.rules.id, bot, count);
      rounds[key].push(figures);
    }
  }
  printRounds(`${MATCHES} matches at one move a second`, LABELS, rounds);
  return Object.fromEntries(
    GAMES.flatMap(({ key }) => [
      [`${key}CpuMicros`, rounded(medianOf(rounds[key], 'cpuMicros'))],
      [`${key}MatchesPerSecond`, rounded(medianOf(rounds[key], 'random'))],
    ]),
  );
}
