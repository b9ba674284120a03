import { at } from '@tabletop-tanks/shared/basics/lists';
import { delay, range } from 'es-toolkit';
import { buildSlowFlush } from '../../../tests/faults/support/slow-flush';
import { Ours } from '../contenders/ours';
import { checkAll, closeAll, DrivenMatch } from '../support/driven-match';
import { measureLoad, type Load } from '../support/load';
import { judge, medianOf, printRounds } from '../support/report';
import { scratchFolder } from '../support/scratch';
import { TABLE_TANK } from '../support/setups';
import { millisecondsOf } from './crowd/case';
import type { Figures, Flags } from './measure';

const FLUSH_MS = 200;
const MATCHES = 50;
const PAUSE_MS = 10;

const LABELS = {
  medianMs: 'intent to opponent, median ms',
  p99Ms: 'intent to opponent, 99th percentile ms',
  slowestPingMs: 'another match’s slowest ping, ms',
  slowestReadMs: 'the slowest read of its summary, ms',
};

type Round = Load & { readonly slowestPingMs: number; readonly slowestReadMs: number };

async function measureRound(library: string, moves: number): Promise<Round> {
  const server = await Ours.start({ settings: { LD_PRELOAD: library, FLUSH_MS: String(FLUSH_MS) } });
  const [matches, other] = await Promise.all([
    DrivenMatch.openMany(server, TABLE_TANK, MATCHES),
    DrivenMatch.open(server, TABLE_TANK),
  ]);
  await measureLoad(server, matches, { moves: 2, everyMs: 1000 });
  const [pings, reads] = [[0], [0]];
  const loading = measureLoad(server, matches, { moves, everyMs: 1000 });
  let load: Load | undefined;
  while (!(load = await Promise.race([loading, delay(PAUSE_MS).then(() => undefined)]))) {
    pings.push(await millisecondsOf(() => at(other.players, 0).ping()));
    reads.push(await millisecondsOf(() => server.process.request(`/api/matches/${other.id}`)));
  }
  await checkAll(matches);
  closeAll([...matches, other]);
  await server.process.kill();
  return { ...load, slowestPingMs: Math.max(...pings), slowestReadMs: Math.max(...reads) };
}

export async function measureSlowDisk({ quick, rounds: roundCount }: Flags): Promise<Figures> {
  const library = buildSlowFlush(scratchFolder());
  const rounds: Round[] = [];
  for (const round of range(roundCount)) {
    console.log(`Slow disk, round ${round + 1} of ${roundCount}`);
    rounds.push(await measureRound(library, quick ? 5 : 15));
  }
  printRounds(`${MATCHES} matches at one move a second`, LABELS, { [`flushes of ${FLUSH_MS} ms`]: rounds });
  return judge({ slowDiskPingMs: [medianOf(rounds, 'slowestPingMs'), 20] });
}
