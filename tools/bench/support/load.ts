import { performance } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { sum } from 'es-toolkit';
import { median, quantile } from 'simple-statistics';
import type { Contender } from './contender';
import type { DrivenMatch } from './driven-match';

/** Each match makes `moves` moves, one `everyMs`. */
export interface Pace {
  readonly moves: number;
  readonly everyMs: number;
}

export interface Load {
  /** CPU time per move, for the server's whole process. */
  readonly cpuMicros: number;
  /** Bytes sent per move to each client. */
  readonly bytes: number;
  /** The time from sending a move until the opponent receives it. */
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly movesPerSecond: number;
  /** The fraction of time that the benchmark's own process was busy. Near 1, the benchmark is the bottleneck. */
  readonly driverBusy: number;
  readonly coresBusy: number;
}

/** Spreads the moves evenly in time. A match that is still waiting for its last move makes its next one late. */
async function playPaced(matches: readonly DrivenMatch[], { moves, everyMs }: Pace): Promise<number[]> {
  const latencies: number[] = [];
  const underWay: Promise<unknown>[] = [];
  const startedAt = performance.now();
  for (let count = 0; count < moves * matches.length; count++) {
    const wait = startedAt + (count * everyMs) / matches.length - performance.now();
    if (wait > 0) await delay(wait);
    const index = count % matches.length;
    const match = at(matches, index);
    await underWay[index];
    if (!match.isOver) underWay[index] = match.move().then((ms) => latencies.push(ms));
  }
  await Promise.all(underWay);
  return latencies;
}

/** Plays the matches at this pace, and returns what their moves cost. */
export async function measureLoad(
  server: Contender,
  matches: readonly DrivenMatch[],
  pace: Pace,
): Promise<Load> {
  const clients = matches.flatMap((match) => match.clients);
  const read = async () => ({
    cpuMicros: await server.process.read('cpuMicros'),
    bytes: sum(clients.map(({ bytesRead }) => bytesRead)),
    seen: sum(clients.map(({ seq }) => seq)),
    ms: performance.now(),
    driverBusyMs: performance.eventLoopUtilization().active,
  });
  const before = await read();
  const latencies = await playPaced(matches, pace);
  const after = await read();
  const spent = (reading: keyof typeof before) => after[reading] - before[reading];
  return {
    cpuMicros: spent('cpuMicros') / latencies.length,
    bytes: spent('bytes') / spent('seen'),
    medianMs: median(latencies),
    p99Ms: quantile(latencies, 0.99),
    movesPerSecond: (1000 * latencies.length) / spent('ms'),
    driverBusy: spent('driverBusyMs') / spent('ms'),
    coresBusy: spent('cpuMicros') / spent('ms') / 1000,
  };
}
