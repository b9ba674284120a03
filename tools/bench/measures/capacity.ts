import { mapValues, pick, range } from 'es-toolkit';
import { Ours } from '../contenders/ours';
import { checkAll, closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { measureLoad, type Load } from '../support/load';
import { judge, medianOf, printRounds, rounded } from '../support/report';
import { TABLE_TANK } from '../support/setups';
import type { Figures, Flags } from './measure';

const FEW_MATCHES = 500;
const MOVE_EVERY_MS = 5000;
/** Enough moves to warm up the JIT compiler, however many matches there are. */
const WARM_UP_MOVES_IN_ALL = 15_000;
const FASTER_PACES_MS = [2500, 1600, 1250, 1000, 800, 600, 400, 250];
const STEP_MS = 4000;
const GIVES_OUT = { p99Ms: 100, shareOfPace: 0.95 };

const LABELS = {
  cpuMicros: 'CPU a move, µs',
  coresBusy: 'cores busy',
  medianMs: 'intent to opponent, median ms',
  p99Ms: 'intent to opponent, 99th percentile ms',
  megabytes: 'peak resident memory, MB',
};

type Round = Load & { readonly megabytes: number; readonly fastestPace?: number };

/** Raises the move rate until the server falls behind. Returns the highest rate, in moves a second, that it kept up with. */
async function findLimit(server: Ours, matches: readonly DrivenMatch[]): Promise<number> {
  const steps: object[] = [];
  let fastest = 0;
  for (const everyMs of FASTER_PACES_MS) {
    const asked = (1000 * matches.length) / everyMs;
    const load = await measureLoad(server, matches, { moves: Math.ceil(STEP_MS / everyMs), everyMs });
    const holds = load.p99Ms <= GIVES_OUT.p99Ms && load.movesPerSecond >= asked * GIVES_OUT.shareOfPace;
    const shown = pick(load, ['cpuMicros', 'coresBusy', 'driverBusy', 'medianMs', 'p99Ms']);
    steps.push({
      'moves a second asked': Math.round(asked),
      made: Math.round(load.movesPerSecond),
      ...mapValues(shown, rounded),
      holds,
    });
    if (!holds) break;
    fastest = asked;
  }
  console.table(steps);
  return fastest;
}

async function checkAfterKill(server: Ours, matches: readonly DrivenMatch[]): Promise<void> {
  closeAll(matches);
  await server.process.kill();
  const restarted = await Ours.start({ dataDir: server.dataDir });
  await checkAll(matches, restarted);
  await restarted.process.kill();
}

async function hold(
  matchCount: number,
  { moves, findsLimit }: { moves: number; findsLimit?: boolean },
): Promise<Round> {
  const server = await Ours.start();
  const matches = await DrivenMatch.openMany(server, TABLE_TANK, matchCount);
  await rushAllTo(matches, Math.ceil(WARM_UP_MOVES_IN_ALL / Math.max(matchCount, FEW_MATCHES)));
  await measureLoad(server, matches, { moves: 1, everyMs: MOVE_EVERY_MS });
  const load = await measureLoad(server, matches, { moves, everyMs: MOVE_EVERY_MS });
  const megabytes = (await server.process.read('peakResidentBytes')) / 1e6;
  const fastestPace = findsLimit ? await findLimit(server, matches) : undefined;
  await checkAfterKill(server, matches);
  return { ...load, megabytes, fastestPace };
}

export async function measureCapacity({ quick, rounds, matches = 5000 }: Flags): Promise<Figures> {
  const moves = quick ? 2 : 4;
  const few: Round[] = [];
  const many: Round[] = [];
  for (const round of range(rounds)) {
    console.log(`Capacity, round ${round + 1} of ${rounds}`);
    few.push(await hold(FEW_MATCHES, { moves }));
    many.push(await hold(matches, { moves, findsLimit: true }));
  }
  printRounds('A move every five seconds, and none lost to a kill', LABELS, {
    [`${FEW_MATCHES} matches`]: few,
    [`${matches} matches`]: many,
  });
  return judge({
    capacityMegabytes: [medianOf(many, 'megabytes'), 1000],
    capacityCpuGrowth: [medianOf(many, 'cpuMicros') / medianOf(few, 'cpuMicros'), 1.5],
    capacityMovesPerSecond: [medianOf(many, 'fastestPace'), { atLeast: 4000 }],
  });
}
