import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Guest, play, startMatch, tokenOf } from '../../server/test/support/guest';
import { runCli, temporaryFolder, useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { button, openOwnSetup, showsMove } from './support/locate';
import { startAgainstScript } from './support/matches';

const server = useServer();
const gone = (route) => route.fulfill({ status: 404, body: '' });
const movesOn = (page) => page.locator('.moves li');

function countLoads(page) {
  const loads = { count: 0 };
  page.on('load', () => loads.count++);
  return loads;
}

describeWithoutWebGl('what fails to load', (open) => {
  async function matchUnderWay() {
    const match = await startMatch(server);
    await play(match.players, 3);
    return { ...match, page: await open('about:blank') };
  }

  test('the moves so far are asked for again, and the page says so meanwhile', async () => {
    const { code, page } = await matchUnderWay();
    await page.route('**/replay', (route) => route.abort());
    await page.goto(`${server.url}/m/${code}`);
    await page.getByRole('alert').getByText('The earlier moves did not load').waitFor();
    await page.unroute('**/replay');
    await until(async () => (await movesOn(page).count()) === 3);
  });

  test('one failed request for the match, or for its moves, goes unnoticed', async () => {
    const { code, page } = await matchUnderWay();
    const loads = countLoads(page);
    for (const path of [code, 'replay'])
      await page.route(`**/api/**/${path}`, (route) => route.abort(), { times: 1 });
    await page.goto(`${server.url}/m/${code}`);
    await until(async () => (await movesOn(page).count()) === 3);
    expect(loads.count).toBe(1);
  });

  test('with no server, a page says so, and carries on by itself once there is one', async () => {
    const { code, page } = await matchUnderWay();
    await page.route('**/api/**', (route) => route.abort());
    await page.goto(`${server.url}/m/${code}`);
    await page.getByText('This page carries on by itself').waitFor();
    await page.unroute('**/api/**');
    await showsMove(page, 3);
  });

  test('a page whose script has gone in an upgrade reloads itself', async () => {
    const page = await open(server.url);
    const loads = countLoads(page);
    let isReloaded = false;
    page.on('request', (request) => (isReloaded ||= request.isNavigationRequest()));
    await page.route('**/assets/setup-page-*.js', (route) => (isReloaded ? route.continue() : gone(route)));
    await page.getByRole('link', { name: 'Set up: Table Tank' }).click();
    await page.locator('.presets').waitFor();
    expect(loads.count).toBe(1);
  });

  test('a page that reloads between making a match and joining it still seats its player', async () => {
    const page = await open(`${server.url}/new/table-tank`);
    await openOwnSetup(page);
    await page.getByLabel('Your name').fill('Ada');
    await page.route('**/api/matches/*', () => undefined);
    await Promise.all([page.waitForRequest('**/api/matches/*'), button(page, 'Create match').click()]);
    await page.unroute('**/api/matches/*');
    await page.reload();
    await button(page, 'Leave seat').waitFor();
  });

  test('a script that stays away costs one reload, then the page says so, and the other pages work', async () => {
    const page = await open(server.url);
    const loads = countLoads(page);
    await page.route('**/assets/setup-page-*.js', gone);
    await page.getByRole('link', { name: 'Set up: Table Tank' }).click();
    await page.getByText('Part of the page did not load').waitFor();
    expect(loads.count).toBe(1);
    await page.getByRole('link', { name: 'Tabletop Tanks' }).click();
    await page.getByRole('link', { name: 'Set up: Table Tank' }).click();
    await button(page, 'Try again').waitFor();
    await page.unroute('**/assets/setup-page-*.js');
    await button(page, 'Try again').click();
    await page.locator('.presets').waitFor();
  });

  test('the script that works out hints is fetched again by a reload', async () => {
    const { page } = await startAgainstScript(open, server, { hints: true, options: { first: 0 } });
    await page.context().route('**/assets/worker-*.js', gone, { times: 1 });
    await Promise.all([page.waitForEvent('load'), button(page, 'Hint').click()]);
    await button(page, 'Hint').click();
    await page.locator('.advice:not(:has-text("…"))').waitFor();
    expect(await page.locator('.advice').innerText()).not.toContain('could not');
  });

  test.each(['js', 'css'])(
    'the first %s file is tried twice, and then the page says what to do',
    async (ending) => {
      const page = await open('about:blank');
      let asked = 0;
      await page.route(`**/assets/index-*.${ending}`, (route) => [asked++, gone(route)][1]);
      await page.goto(server.url, { waitUntil: 'commit' });
      await page.getByText('The page did not load').waitFor();
      expect(asked).toBe(2);
    },
  );

  test.each([
    ['index', 'The page did not load'],
    ['setup-page', 'This is taking long'],
  ])('a page whose %s script never answers says so', async (script, words) => {
    const page = await open('about:blank');
    await page.clock.install();
    await page.route(`**/assets/${script}-*.js`, () => undefined);
    await page.goto(`${server.url}/new/table-tank`, { waitUntil: 'commit' });
    await until(async () => {
      await page.clock.fastForward(10_000);
      return page.getByText(words).isVisible();
    });
    await page.getByRole('button', { name: /Try again|Reload/ }).waitFor();
  });

  test.each([
    ['fewer moves', 0],
    ['as many moves, but others', 3],
    ['more moves, and others', 5],
  ])('a page follows a server that went back to a backup, and has %s', async (_name, playedAgain) => {
    const { code, players } = await startMatch(server, { options: { map: 'brickworks' } });
    await play(players, 2);
    const folder = temporaryFolder();
    const backup = join(folder, 'backup');
    expect(runCli(['backup', backup], { DATA_DIR: server.dataDir }).status).toBe(0);
    await play(players, 3);
    const page = await open(`${server.url}/m/${code}`);
    await until(async () => (await movesOn(page).count()) === 5);

    const lost = String(await movesOn(page).allInnerTexts());
    await page.route('**/matchmake/**', (route) => route.abort());
    await server.stop();
    expect(runCli(['restore', backup], { DATA_DIR: server.dataDir }).status).toBe(0);
    rmSync(folder, { recursive: true });
    await server.start();
    const again = await Promise.all(
      ['Ada', 'Ben'].map((name) => Guest.join(server, code, { token: tokenOf(name) })),
    );
    for (const guest of again) guest.strength = 'random';
    await play(again, playedAgain);
    await page.unroute('**/matchmake/**');

    await showsMove(page, 2 + playedAgain);
    await page.getByText('Reconnecting').waitFor({ state: 'hidden' });
    await play(again, 1);

    const fresh = await open(`${server.url}/m/${code}`);
    await until(async () => (await movesOn(fresh).count()) === 3 + playedAgain);
    const truth = String(await movesOn(fresh).allInnerTexts());
    expect(truth).not.toContain(lost);
    await until(async () => String(await movesOn(page).allInnerTexts()) === truth);
    await showsMove(page, 3 + playedAgain);
  });
});
