import { PNG } from 'pngjs';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeInBrowser } from './support/browser';
import { button, showsMove, sitDown } from './support/locate';
import { openAsHost, startOnOneDevice } from './support/matches';
import { gesture, reach } from './support/pages';
import { answerYes, deviceOf, openAs } from './support/players';

const server = useServer();
const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true };

const doodlesOn = (page, within) =>
  page.locator(`${within} .doodle`).evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
const shows = (page, within, expected) =>
  until(async () => (await doodlesOn(page, within)).join() === expected.join(), `the doodles [${expected}]`);

/** A line from the middle of the pad to past its top left corner. */
const SLASH = 'M32 32h0L0 0';
async function drawSlash(page) {
  const pad = page.getByRole('application');
  await pad.click({ trial: true });
  const { x, y, width, height } = await pad.boundingBox();
  const finger = await gesture(page, { x: x + width / 2 + 2, y: y + height / 2 + 2 });
  await finger.moveTo({ x: x - 20, y: y - 20 });
  await finger.lift();
  await button(page, 'Done').click();
}

/** Counts the board's pixels that have the colour of a pennant's paper. */
async function paperOn(page) {
  const { data } = PNG.sync.read(await page.locator('.stage').screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += Number(data.readUIntBE(at, 3) === 0xfffaee);
  return count;
}

describeInBrowser('a doodle', (open) => {
  test('is drawn in a lobby, seen by others, hidden, cleared, and there in the next match', async () => {
    const { code, page: host } = await openAsHost(open, server, { seats: ['human', 'human', 'human'] });
    const ben = await open(`${server.url}/m/${code}`, PHONE);
    await sitDown(ben, 'Ben');
    await button(ben, 'Doodle your emblem').click();
    await drawSlash(ben);
    await shows(host, '.seat-token', [SLASH]);

    await Guest.sit(server, code, 'Cy');
    await showsMove(host, 0);
    await shows(host, '.players', [SLASH]);
    const withPennant = await paperOn(host);
    await button(host, 'Menu').click();
    await host.getByText('Other players’ doodles', { exact: true }).click();
    await host.getByLabel('Hide other players’ doodles').check();
    await host.reload();
    await showsMove(host, 0);
    expect(await doodlesOn(host, '.players')).toEqual([]);
    expect(await paperOn(host)).toBeLessThan(withPennant - 30);

    await button(host, 'Menu').click();
    await host.getByText('Other players’ doodles', { exact: true }).click();
    await host.getByRole('button', { name: /Clear the doodle of/ }).click();
    await answerYes(host, 'Clear it');
    await shows(ben, '.players', []);
    await ben.reload();
    await button(ben, 'Menu').click();
    await ben.getByText('The host has cleared your doodle').waitFor();
    expect(await doodlesOn(ben, '.players')).toEqual([]);

    const next = await server.createMatch();
    const laptop = await openAs(open, await (await deviceOf(ben, server)).pairAnother(), `/m/${next.code}`);
    await sitDown(laptop, 'Ben');
    await shows(laptop, '.seat-token', [SLASH]);
  });

  test('is drawn by keyboard before there is a player, and goes to the player who then sits', async () => {
    const page = await open(`${server.url}/me`);
    await reach(button(page, 'Doodle your emblem'));
    await reach(page.getByRole('application'), 'Space');
    for (const key of ['ArrowRight', 'ArrowUp', 'Space', 'Space', 'ArrowLeft', 'Space', 'Space'])
      await page.keyboard.press(key);
    await reach(button(page, 'Undo'));
    await reach(button(page, 'Done'));
    const line = 'M32 32h0L38 25';
    await shows(page, '.hero', [line]);
    await page.goto(`${server.url}/m/${(await server.createMatch()).code}`);
    await sitDown(page, 'Ada');
    await shows(page, '.seat-token', [line]);
    const device = await deviceOf(page, server);
    await until(async () => (await device.get('/me/profile')).doodle === 'ggmZ');
  });

  test('of a second person at a device does not become the player’s', async () => {
    const { page } = await startOnOneDevice(open, server);
    await button(page, 'Menu').click();
    await page.getByRole('button', { name: /Doodle for .Ben/ }).click();
    await drawSlash(page);
    await shows(page, '.players li:last-child', [SLASH]);
    expect(await doodlesOn(page, '.players')).toEqual([SLASH]);
    await page.goto(`${server.url}/me`);
    await button(page, 'Pair another device').waitFor();
    expect(await doodlesOn(page, '.hero')).toEqual([]);
  });
});
