import { once } from 'node:events';
import { range } from 'es-toolkit';
import { median } from 'simple-statistics';
import { Ours } from '../contenders/ours.js';
import { copyMatch } from '../support/archive.js';
import { closeAll, DrivenMatch, rushAllTo } from '../support/driven-match.js';
import { judge, medianOf, printRounds } from '../support/report.js';
import { scratchFolder } from '../support/scratch.js';
import { TABLE_TANK } from '../support/setups.js';

const FINISHED_MATCHES = 100_000;
const ENTRIES_EACH = 40;
const SAMPLES = 100;
/** The worst case for the list: every finished match is public and recent, and too few are live to fill it. */
const PUBLIC = { ...TABLE_TANK, isPublic: true };
const LISTED_EACH_ROUND = 10;

const LABELS = {
  startServer: 'start the server, ms',
  startMatch: 'create a match and seat both players, ms',
  list: 'list public matches, ms',
  open: `open a stored match of ${ENTRIES_EACH} entries, ms`,
};

async function timed(task) {
  const startedAt = performance.now();
  const value = await task();
  return { value, ms: performance.now() - startedAt };
}

async function timeEach(items, task) {
  const results = [];
  for (const item of items) results.push(await timed(() => task(item)));
  return { values: results.map(({ value }) => value), ms: median(results.map(({ ms }) => ms)) };
}

async function buildArchive() {
  const server = await Ours.start();
  const match = await DrivenMatch.open(server, PUBLIC);
  await match.rushTo(ENTRIES_EACH - 1);
  match.players[0].send('resign', { seat: 0 });
  await once(match.players[0], 'position');
  match.close();
  await server.process.kill();
  copyMatch(server.dataDir, match.id, FINISHED_MATCHES - 1);
  return server.dataDir;
}

async function measureRound(dataDir) {
  const { value: server, ms: startServer } = await timed(() => Ours.start({ dataDir }));
  const started = await timeEach(range(SAMPLES), (index) =>
    DrivenMatch.open(server, index < LISTED_EACH_ROUND ? PUBLIC : TABLE_TANK),
  );
  await rushAllTo(started.values, ENTRIES_EACH);
  const listed = await timeEach(range(SAMPLES), () => server.process.request('/api/matches'));
  closeAll(started.values);
  await server.process.kill();

  // A new process has none of them loaded.
  const restarted = await Ours.start({ dataDir });
  const opened = await timeEach(started.values, ({ id }) => restarted.connect(id, TABLE_TANK, null));
  closeAll(opened.values);
  await restarted.process.kill();
  return { startServer, startMatch: started.ms, list: listed.ms, open: opened.ms };
}

export async function measureArchive({ rounds }) {
  console.log(`Storing ${FINISHED_MATCHES} finished matches, which takes about 2 GB of disk`);
  const [emptyDir, fullDir] = [scratchFolder(), await buildArchive()];
  // Neither side's first start should include making the tables.
  await (await Ours.start({ dataDir: emptyDir })).process.kill();
  const [empty, full] = [[], []];
  for (const round of range(rounds)) {
    console.log(`Growth, round ${round + 1} of ${rounds}`);
    empty.push(await measureRound(emptyDir));
    full.push(await measureRound(fullDir));
  }
  printRounds('Finished matches stored', LABELS, { none: empty, [`${FINISHED_MATCHES} matches`]: full });
  const growth = (key) => [`${key}Growth`, [medianOf(full, key) / medianOf(empty, key), 2]];
  return judge(Object.fromEntries(Object.keys(LABELS).map(growth)));
}
