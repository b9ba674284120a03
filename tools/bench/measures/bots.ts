import { setTimeout as delay } from 'node:timers/promises';
import { range, sum } from 'es-toolkit';
import { Ours } from '../contenders/ours';
import type { Client } from '../support/client';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { measureLoad, type Load, type Pace } from '../support/load';
import { judge, medianOf, printRounds } from '../support/report';
import { TABLE_TANK, type Setup } from '../support/setups';
import type { Figures, Flags } from './measure';

const BOT_MATCHES = 20;
const PEOPLE_MATCHES = 50;
const WARM_UP_MOVES = 60;
const WORKERS_START_MS = 2000;

const LABELS = {
  medianMs: 'intent to opponent, median ms',
  p99Ms: 'intent to opponent, 99th percentile ms',
  coresBusy: 'cores busy',
  botMoves: 'moves that the bots made meanwhile',
};

/** Starts matches between hard bots, so that a bot is always thinking in each. Returns one spectator per match. */
async function startBots(server: Ours): Promise<Client[]> {
  const setup: Setup = { ...TABLE_TANK, seats: ['hard', 'hard'] };
  const spectators = await Promise.all(
    range(BOT_MATCHES).map(async () => server.connect(await server.createMatch(setup), setup, null)),
  );
  await delay(WORKERS_START_MS);
  return spectators;
}

async function measureRound(pace: Pace) {
  const server = await Ours.start({ settings: { BOT_PACE_MS: '0' } });
  const matches = await DrivenMatch.openMany(server, TABLE_TANK, PEOPLE_MATCHES);
  await rushAllTo(matches, WARM_UP_MOVES);
  const quiet = await measureLoad(server, matches, pace);

  const spectators = await startBots(server);
  const countBotMoves = () => sum(spectators.map(({ seq }) => seq));
  const movesBefore = countBotMoves();
  const busy = { ...(await measureLoad(server, matches, pace)), botMoves: countBotMoves() - movesBefore };
  if (spectators.some(({ state }) => TABLE_TANK.rules.outcome(state)))
    throw new Error('Some bots finished too early');

  await checkAll(matches);
  closeAll([...matches, ...spectators]);
  await server.process.kill();
  return { quiet, busy };
}

export async function measureBots({ quick, rounds }: Flags): Promise<Figures> {
  const quiet: Load[] = [];
  const busy: (Load & { botMoves: number })[] = [];
  for (const round of range(rounds)) {
    console.log(`Bots, round ${round + 1} of ${rounds}`);
    const loads = await measureRound({ moves: quick ? 4 : 8, everyMs: 1000 });
    quiet.push(loads.quiet);
    busy.push(loads.busy);
  }
  printRounds(`${PEOPLE_MATCHES} matches between people`, LABELS, {
    quiet,
    [`${BOT_MATCHES} hard bots thinking`]: busy,
  });
  return judge({ latencyWithBots: [medianOf(busy, 'medianMs') / medianOf(quiet, 'medianMs'), 2] });
}
