import { once } from 'node:events';
import { at } from '@tabletop-tanks/shared';
import { mapKeys, mapValues, range } from 'es-toolkit';
import { median } from 'simple-statistics';
import { Ours } from '../contenders/ours';
import { copyMatch } from '../support/archive';
import { closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { judge, medianOf, printRounds } from '../support/report';
import { scratchFolder } from '../support/scratch';
import { TABLE_TANK } from '../support/setups';
import type { Figures, Flags } from './measure';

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

type Round = Record<keyof typeof LABELS, number>;

async function timed<Value>(task: () => Promise<Value>) {
  const startedAt = performance.now();
  const value = await task();
  return { value, ms: performance.now() - startedAt };
}

async function timeEach<Item, Value>(items: readonly Item[], task: (item: Item) => Promise<Value>) {
  const results: { value: Value; ms: number }[] = [];
  for (const item of items) results.push(await timed(() => task(item)));
  return { values: results.map(({ value }) => value), ms: median(results.map(({ ms }) => ms)) };
}

async function buildArchive(): Promise<string> {
  const server = await Ours.start();
  const match = await DrivenMatch.open(server, PUBLIC);
  await match.rushTo(ENTRIES_EACH - 1);
  const player = at(match.players, 0);
  player.send('resign', { seat: 0 });
  await once(player, 'position');
  match.close();
  await server.process.kill();
  copyMatch(server.dataDir, match.id, FINISHED_MATCHES - 1);
  return server.dataDir;
}

async function measureRound(dataDir: string): Promise<Round> {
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

export async function measureArchive({ rounds }: Flags): Promise<Figures> {
  console.log(`Storing ${FINISHED_MATCHES} finished matches, which takes about 2 GB of disk`);
  const [emptyDir, fullDir] = [scratchFolder(), await buildArchive()];
  // Neither side's first start should include making the tables.
  await (await Ours.start({ dataDir: emptyDir })).process.kill();
  const empty: Round[] = [];
  const full: Round[] = [];
  for (const round of range(rounds)) {
    console.log(`Growth, round ${round + 1} of ${rounds}`);
    empty.push(await measureRound(emptyDir));
    full.push(await measureRound(fullDir));
  }
  printRounds('Finished matches stored', LABELS, { none: empty, [`${FINISHED_MATCHES} matches`]: full });
  const targets = mapValues(LABELS, (_, key) => [medianOf(full, key) / medianOf(empty, key), 2] as const);
  return judge(mapKeys(targets, (_, key) => `${key}Growth`));
}
