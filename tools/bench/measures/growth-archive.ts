import { once } from 'node:events';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { mapKeys, mapValues, range } from 'es-toolkit';
import { median } from 'simple-statistics';
import { Ours } from '../contenders/ours';
import { copyMatch } from '../support/archive';
import { closeAll, DrivenMatch, rushAllTo } from '../support/driven-match';
import { judge, medianOf, printRounds } from '../support/report';
import { TABLE_TANK } from '../support/setups';
import type { Figures, Flags } from './measure';

const FINISHED_MATCHES = 100_000;
const ONE_PLAYERS_MATCHES = 2_000;
const ENTRIES_EACH = 40;
const SAMPLES = 100;
/** What the home page asks for. */
const INBOX = '/api/me/matches?limit=13';
/** The worst case for the list: every finished match is public and recent, and too few are live to fill it. */
const PUBLIC = { ...TABLE_TANK, isPublic: true };
const LISTED_EACH_ROUND = 10;

const LABELS = {
  startServer: 'start the server, ms',
  startMatch: 'create a match and seat both players, ms',
  list: 'list public matches, ms',
  open: `open a stored match of ${ENTRIES_EACH} entries, ms`,
  inbox: `read the inbox of a player of none, or of ${ONE_PLAYERS_MATCHES}, ms`,
};

interface Archive {
  readonly dataDir: string;
  /** The token of the player whose inbox is read. */
  readonly token: string;
}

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

/** Creates the database in advance, so that no timed startup includes creating the tables. */
async function buildEmptyArchive(): Promise<Archive> {
  const server = await Ours.start();
  const token = await server.newPlayer('Regular');
  await server.process.kill();
  return { dataDir: server.dataDir, token };
}

async function buildArchive(): Promise<Archive> {
  const { dataDir, token } = await buildEmptyArchive();
  const server = await Ours.start({ dataDir });
  const match = await DrivenMatch.open(server, PUBLIC);
  await match.rushTo(ENTRIES_EACH - 1);
  const player = at(match.players, 0);
  player.send('resign', { seat: 0 });
  await once(player, 'position');
  match.close();
  await server.process.kill();
  copyMatch(
    dataDir,
    match.id,
    FINISHED_MATCHES - 1,
    `UPDATE inbox SET player = (SELECT id FROM players WHERE name = 'Regular')
     WHERE rowid IN (SELECT MIN(rowid) FROM inbox GROUP BY code LIMIT ${ONE_PLAYERS_MATCHES})`,
  );
  return { dataDir, token };
}

async function measureRound({ dataDir, token }: Archive): Promise<Round> {
  const { value: server, ms: startServer } = await timed(() => Ours.start({ dataDir }));
  const started = await timeEach(range(SAMPLES), (index) =>
    DrivenMatch.open(server, index < LISTED_EACH_ROUND ? PUBLIC : TABLE_TANK),
  );
  await rushAllTo(started.values, ENTRIES_EACH);
  const listed = await timeEach(range(SAMPLES), () => server.process.request('/api/matches'));
  const inbox = await timeEach(range(SAMPLES), () => server.process.request(INBOX, undefined, token));
  closeAll(started.values);
  await server.process.kill();

  // Restart, so that none of the matches is already loaded.
  const restarted = await Ours.start({ dataDir });
  const opened = await timeEach(started.values, ({ id }) => restarted.connect(id, TABLE_TANK, null));
  closeAll(opened.values);
  await restarted.process.kill();
  return { startServer, startMatch: started.ms, list: listed.ms, open: opened.ms, inbox: inbox.ms };
}

export async function measureArchive({ rounds }: Flags): Promise<Figures> {
  console.log(`Storing ${FINISHED_MATCHES} finished matches, which takes about 2 GB of disk`);
  const [none, many] = [await buildEmptyArchive(), await buildArchive()];
  const empty: Round[] = [];
  const full: Round[] = [];
  for (const round of range(rounds)) {
    console.log(`Growth, round ${round + 1} of ${rounds}`);
    empty.push(await measureRound(none));
    full.push(await measureRound(many));
  }
  printRounds('Finished matches stored', LABELS, { none: empty, [`${FINISHED_MATCHES} matches`]: full });
  const targets = mapValues(LABELS, (_, key) => [medianOf(full, key) / medianOf(empty, key), 2] as const);
  return judge(mapKeys(targets, (_, key) => `${key}Growth`));
}
