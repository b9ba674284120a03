// The current build on data that version 0.1.0 made. See docs/development.md for what the fixtures hold.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Guest, play, tokenOf } from '../../server/test/support/guest';
import { runCli, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWith, Postgres } from '../faults/support/programs';
import { expectIntact, PostgresServer, useStarter } from '../faults/support/servers';
import { describeWithoutWebGl } from './support/browser';
import { button, showsMove } from './support/locate';
import { keptItems } from './support/pages';
import { deviceOf, inboxCard, openAs } from './support/players';

const RELEASE = 'tests/browser/fixtures/release-1';
const readJson = (name) => JSON.parse(readFileSync(join(RELEASE, name), 'utf8'));
const { matches, mapLink } = readJson('served.json');
const storage = readJson('local-storage.json');
const matchesOf = (kind) => matches.filter((match) => match.kind === kind);

const start = useStarter();
const postgres = new Postgres();
afterAll(() => postgres.stop());

function onReleasedDataDir(settings = {}) {
  const server = new TestServer(settings);
  const folder = join(RELEASE, 'data-dir');
  for (const name of readdirSync(folder))
    writeFileSync(join(server.dataDir, basename(name, '.gz')), gunzipSync(readFileSync(join(folder, name))));
  return start(server);
}

function onReleasedBackup(server) {
  const settings = { DATA_DIR: server.dataDir, ...server.settings };
  expect(runCli(['restore', join(RELEASE, 'backup.jsonl')], settings)).toMatchObject({
    stdout: `Matches restored: ${matches.length}\n`,
  });
  return start(server);
}

const joinAs = (server, code, name, options) =>
  Guest.join(server, code, { token: tokenOf(name), ...options });

/** Summaries and chat lines may gain fields. A replay is a file that people keep, and stays equal. */
async function expectAsReleased(server) {
  for (const { code, summary, replay, chat } of matches) {
    expect(await server.get(`/api/matches/${code}`)).toMatchObject(summary);
    if (replay) expect(await server.get(`/api/matches/${code}/replay`)).toEqual(replay);
    for (const [name, lines] of Object.entries(chat)) {
      const guest = await joinAs(server, code, name);
      await guest.settle();
      expect(guest.chat).toMatchObject(lines);
      guest.drop();
    }
  }
}

/** Ends the match, so that its seed is shown, and the dice from before and after the upgrade can be checked. */
async function resignAndVerify(server, code, players) {
  const [player] = players;
  player.send('resign', { seat: player.seats[0] });
  await until(() => player.outcome, 'the end');
  return expectIntact(server, code, players);
}

async function expectPlayToGoOn(server) {
  for (const { code, summary } of matchesOf('playing')) {
    const players = [await joinAs(server, code, 'Ada'), await joinAs(server, code, 'Ben')];
    expect(Math.round((await until(() => players[0].leftMs)) / 86_400_000)).toBe(3);
    await play(players, 2);
    expect((await resignAndVerify(server, code, players)).entries).toHaveLength(summary.seq + 3);
  }
  for (const { code, hostToken, loadout } of matchesOf('lobby')) {
    const ada = await joinAs(server, code, 'Ada', { hostToken });
    expect(ada.received.find(({ type }) => type === 'you').message).toMatchObject({
      seats: [0],
      isHost: true,
    });
    const players = [ada, await Guest.sit(server, code, 'Ben', { loadout })];
    await play(players, 2);
    await resignAndVerify(server, code, players);
  }
  for (const { code } of matchesOf('finished')) {
    const players = [await joinAs(server, code, 'Ada'), await joinAs(server, code, 'Ben')];
    for (const player of players) player.send('rematch');
    const rematch = await until(() => players[0].roomState.rematchCode, 'a rematch');
    expect(await server.get(`/api/matches/${rematch}`)).toMatchObject({ series: code });
  }
  const [{ code, summary }] = matchesOf('against-bot');
  const ada = await joinAs(server, code, 'Ada');
  await ada.move();
  await until(() => ada.seq > summary.seq + 1, "the bot's answer");
  await resignAndVerify(server, code, [ada]);
}

async function expectWhole(server) {
  await expectAsReleased(server);
  await expectPlayToGoOn(server);
  expect(server.output).not.toMatch(/"level":[456]0|was deleted/);
}

test('a released DATA_DIR opens whole, and play goes on', async () => {
  await expectWhole(await onReleasedDataDir());
});

test('a released DATA_DIR that has lain for ten years is not expired', async () => {
  const later = 'const { now } = Date; Date.now = () => now() + 3653 * 86_400_000;';
  await expectWhole(
    await onReleasedDataDir({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(later)}` }),
  );
});

test('a released backup restores whole into SQLite, and play goes on', async () => {
  await expectWhole(await onReleasedBackup(new TestServer({})));
});

describeWith(['initdb', 'postgres'], 'with PostgreSQL', () => {
  beforeAll(() => postgres.start());

  test('a released backup restores whole, and play goes on', async () => {
    await expectWhole(await onReleasedBackup(new PostgresServer(postgres, await postgres.newDatabase())));
  });
});

test('the released example bot finishes a match, unchanged', async () => {
  const server = await onReleasedDataDir();
  const { code } = await server.createMatch({ game: 'pencil-battle', seats: ['human', 'easy'] });
  const bot = spawn(process.execPath, [join(RELEASE, 'bot.js'), `${server.url}/m/${code}`], {
    timeout: 100_000,
  });
  expect((await once(bot, 'exit'))[0]).toBe(0);
  expect((await server.get(`/api/matches/${code}`)).phase).toBe('finished');
});

describeWithoutWebGl("a released browser's storage", (open) => {
  function openReleased(server) {
    const items = Object.entries(storage).map(([name, value]) => ({ name, value }));
    return open(server.url, {
      storageState: { cookies: [], origins: [{ origin: server.url, localStorage: items }] },
    });
  }

  test('goes to a new player, so that another device has its seat, hosting, army, map and lesson', async () => {
    const server = await onReleasedDataDir();
    const [{ code }] = matchesOf('in-browser');
    const page = await openReleased(server);
    await inboxCard(page, code).getByText('Your turn').waitFor();
    const device = await deviceOf(page, server);
    expect((await device.get('/me')).name).toBe('Cleo');
    await until(async () => (await device.keptThings()).length === 3, 'the shelves to be sent');

    const other = await device.pairAnother();
    expect((await other.join(code)).received.find(({ type }) => type === 'you').message).toMatchObject({
      seats: [0],
      isHost: true,
    });
    const laptop = await openAs(open, other, '/');
    await until(async () => (await keptItems(laptop, 'solved')).length, 'the shelves to arrive');
    for (const shelf of ['armies', 'maps', 'solved'])
      expect(await keptItems(laptop, shelf)).toEqual(JSON.parse(storage[`tabletop-tanks:${shelf}`]).value);
  });

  test('its private link gives the seat to the player of the browser that opens it', async () => {
    const server = await onReleasedDataDir();
    const [{ code }] = matchesOf('in-browser');
    const { token, hostToken } = JSON.parse(storage[`tabletop-tanks:series:${code}`]).value;
    const page = await open(`${server.url}/m/${code}#seat=${token}.${hostToken}`);
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    await page.goto(server.url);
    await inboxCard(page, code).waitFor();
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${server.url}/m/${code}`);
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  });

  test('still gives its seat, army, map, name, settings and solved lesson', async () => {
    const server = await onReleasedDataDir();
    const [{ code, summary }] = matchesOf('in-browser');
    const page = await openReleased(server);
    const holds = (label, value) =>
      until(async () => (await page.getByLabel(label).inputValue()) === value, `${label} to be ${value}`);

    await page.locator(`a[href$="m/${code}"]`).first().waitFor();
    await button(page, 'Settings').click();
    await page
      .getByLabel('Theme')
      .getByRole('option', { name: 'Dark', selected: true })
      .waitFor({ state: 'attached' });
    expect(await page.getByLabel('Sounds').isChecked()).toBe(false);

    await page.goto(`${server.url}/garage`);
    await holds('Army name', 'Home Guard');
    await holds('Tank name', 'Teapot');

    await page.goto(`${server.url}/editor/table-tank`);
    await holds('Map name', 'Río 渡口');
    await button(page, 'Share').click();
    // The same map, now with its length in front.
    await holds(
      'Link to this map',
      server.url + mapLink.replace(/#map=(.*)/, (_, data) => `#map=${data.length}.${data}`),
    );

    await page.goto(`${server.url}/new/table-tank`);
    await holds('Your name', 'Cleo');
    await page.getByRole('button', { name: 'Río 渡口' }).first().waitFor();

    await page.goto(`${server.url}/learn/table-tank`);
    await page.getByRole('link', { name: /^1\. .* Solved/ }).waitFor();

    const ben = await joinAs(server, code, 'Ben');
    await page.goto(`${server.url}/m/${code}`);
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    await until(() => ben.roomState.seats[0].online, 'Cleo to be at her seat');

    const credentials = JSON.parse(storage[`tabletop-tanks:series:${code}`]).value;
    const cleo = await Guest.join(server, code, credentials);
    expect(cleo.received.find(({ type }) => type === 'you').message.isHost).toBe(true);
    await play([cleo, ben], 2);
    await showsMove(page, summary.seq + 2);
  });
});
