// Today's pages on what the releases' pages stored.
import { Guest, play } from '../../server/test/support/guest';
import { runCli } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { useStarter } from '../faults/support/servers';
import { joinAs, matchesOf, release as first } from '../upgrade/support/release-1';
import { release as second } from '../upgrade/support/release-2';
import { describeWithoutWebGl } from './support/browser';
import { button, openOwnSetup, showsMove } from './support/locate';
import { keptItems } from './support/pages';
import { answerYes, deviceOf, inboxCard, openAs } from './support/players';

const start = useStarter();

describeWithoutWebGl('the storage of release-1', (open) => {
  const storage = first.readJson('local-storage.json');
  const { mapLink } = first.served;

  function openReleased(server) {
    const items = Object.entries(storage).map(([name, value]) => ({ name, value }));
    return open(server.url, {
      storageState: { cookies: [], origins: [{ origin: server.url, localStorage: items }] },
    });
  }

  test('goes to a new player, so that another device has its seat, hosting, army, map and lesson', async () => {
    const server = await start(first.onDataDir());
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
    const server = await start(first.onDataDir());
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
    const server = await start(first.onDataDir());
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
    // The same map, now as version 2 and with its length in front.
    const [path, released] = mapLink.split('#map=');
    const text = Buffer.from(released, 'base64url').toString().replace('version: 1', 'version: 2');
    const data = Buffer.from(text).toString('base64url');
    await holds('Link to this map', `${server.url}${path}#map=${data.length}.${data}`);

    await page.goto(`${server.url}/new/table-tank`);
    await openOwnSetup(page);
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

describeWithoutWebGl('the storage of release-2', (open) => {
  test('is still its player, with their army and map, and its local match goes on and verifies', async () => {
    const server = await start(second.onDataDir());
    const { phoneToken, playing, local } = second.served;
    const storageState = {
      cookies: [],
      origins: [{ origin: server.url, ...second.readJson('browser-storage.json') }],
    };
    const page = await openAs(open, { server, token: phoneToken }, '/garage', { storageState });
    await until(async () => (await page.getByLabel('Army name').inputValue()) === 'Home Guard');
    await page.goto(`${server.url}/new/table-tank`);
    await openOwnSetup(page);
    await page.getByRole('button', { name: 'Two forts' }).first().waitFor();
    await page.goto(`${server.url}/m/${playing[0]}`);
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: /^Resign/ }).waitFor();

    await page.goto(server.url);
    await page.locator(`a[href$="local/${local.code}"]`).first().click();
    await showsMove(page, local.seq);
    await button(page, 'Hint').click();
    await page.locator('.action-row button.primary:enabled').click();
    await until(async () => Number(await page.locator('.stage').getAttribute('data-seq')) > local.seq + 1);
    await button(page, 'Menu').click();
    await page.getByRole('button', { name: /^Resign/ }).click();
    await answerYes(page, 'Yes, resign');
    await button(page, 'Summary').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the replay').click(),
    ]);
    expect(runCli(['verify', await download.path()])).toMatchObject({ status: 0, stderr: '' });
  });
});
