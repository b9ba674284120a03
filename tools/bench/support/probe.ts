// Loaded into every server before its own code, so that all are measured alike.
import { isMainThread } from 'node:worker_threads';

const readings = {
  cpuMicros() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  async heldBytes() {
    // Buffers are released a turn after the collection that found them dead.
    for (let pass = 0; pass < 3; pass++) await new Promise(setImmediate).then(() => globalThis.gc());
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  peakResidentBytes: () => process.resourceUsage().maxRSS * 1024,
};

if (isMainThread && process.send) {
  process.on('message', async (reading) => process.send({ reading, value: await readings[reading]() }));
  process.on('disconnect', () => process.exit(1));
}
