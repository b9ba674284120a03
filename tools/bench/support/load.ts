import { setTimeout as delay } from 'node:timers/promises';
import { sum } from 'es-toolkit';
import { median, quantile } from 'simple-statistics';

/** Spreads the moves evenly in time. A match that is still waiting for its last move makes its next one late. */
async function playPaced(matches, { moves, everyMs }) {
  const latencies = [];
  const underWay = [];
  const startedAt = performance.now();
  for (let count = 0; count < moves * matches.length; count++) {
    const wait = startedAt + (count * everyMs) / matches.length - performance.now();
    if (wait > 0) await delay(wait);
    const index = count % matches.length;
    await underWay[index];
    if (!matches[index].isOver) underWay[index] = matches[index].move().then((ms) => latencies.push(ms));
  }
  await Promise.all(underWay);
  return latencies;
}

/** Has each match make `moves` moves, one `everyMs`, and gives what they cost. CPU is all of the server's process. */
export async function measureLoad(server, matches, pace) {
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
  const spent = (reading) => after[reading] - before[reading];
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
