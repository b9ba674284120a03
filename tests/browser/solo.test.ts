import { numberOfDay } from '@tabletop-tanks/shared/solo/progress';
import year from '../../client/src/games/table-tank/daily.json';
import { Club } from '../../server/test/support/club';
import { clockAt } from '../../server/test/support/preload';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import lines from '../../shared/test/solo/lines/table-tank.json';
import { accessFaultsOn } from './support/access';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove } from './support/locate';
import { reach } from './support/pages';
import { openAs } from './support/players';

// The server is on the day that the daily challenge's test puts its browsers on.
const server = useServer({ NODE_OPTIONS: clockAt('2027-03-01T20:00:00Z') });
const ARROWS = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' };

/** By keys alone. */
async function drive(page, { route, shoot = false, face }) {
  await button(page, 'Undo').waitFor();
  for (const direction of route) await page.keyboard.press(ARROWS[direction]);
  const fire = page.locator('.action-row button[aria-pressed]', { hasText: 'Fire' });
  if (((await fire.getAttribute('aria-pressed')) === 'true') !== shoot) await page.keyboard.press('f');
  if (face) await page.keyboard.press(ARROWS[face]);
  await page.keyboard.press('Enter');
}

describeWithoutWebGl('playing alone', (open) => {
  test('a mission is won by keyboard across a reload, and its stars reach the player’s other device', async () => {
    const [{ id, seed, intents }] = lines;
    const { owner } = await Club.of(server, 'Ada');
    const page = await openAs(open, owner, '/campaign/table-tank');
    await page.evaluate(
      ([key, value]) => localStorage.setItem(key, JSON.stringify({ version: 1, value })),
      [`tabletop-tanks:mission:table-tank:${id}`, { seed, intents: [] }],
    );
    await reach(page.getByRole('link', { name: /^1\. / }));
    await showsMove(page, 0);
    await button(page, 'Begin').press('Enter');
    for (const [turn, intent] of intents.entries()) {
      await showsMove(page, 2 * turn);
      if (turn === 1) await page.reload();
      await drive(page, intent);
    }
    await page
      .locator('.ending', { hasText: 'Mission won' })
      .getByRole('img', { name: '3 of 3 stars' })
      .waitFor();
    expect(await accessFaultsOn(page)).toEqual([]);
    await reach(page.getByRole('link', { name: 'Next mission' }));
    await page.getByRole('dialog', { name: /^2\. / }).waitFor();

    await until(async () => (await owner.keptThings()).length > 0);
    const other = await openAs(open, await owner.pairAnother(), '/campaign/table-tank', PHONE);
    await other.getByText('3 of 24 stars').waitFor();
  });

  test('on a phone, a hint in a mission speaks of the objective, and lines its move up', async () => {
    const page = await open(`${server.url}/campaign/pencil-battle/admiral`, PHONE);
    await showsMove(page, 0);
    await button(page, 'Begin').click();
    await button(page, 'Hint').click();
    const reason = page.locator('.advice', { hasText: 'the ringed tank' });
    await reason.waitFor();
    await page.locator('.controls .primary').click();
    await reason.waitFor({ state: 'detached' });
    await page.locator('.mission-turn', { hasText: '2/' }).waitFor();
  });

  test('a daily challenge counts a try that a reload cuts off, and the club sees the result', async () => {
    const club = await Club.of(server, 'Ada', 'Ben');
    const pages = await Promise.all(
      club.members.map((member) => openAs(open, member, '/nowhere', { timezoneId: 'Asia/Tokyo' })),
    );
    // It is the 2nd in Tokyo.
    for (const page of pages) await page.clock.setFixedTime('2027-03-01T20:00:00Z');
    const [page, friend] = pages;
    const { solution } = year[numberOfDay('2027-03-02') % year.length];
    await page.goto(`${server.url}/daily`);
    await page.getByRole('link', { name: /Table Tank/ }).click();
    expect(await button(page, 'Show me').isDisabled()).toBe(true);
    await drive(page, { ...solution, shoot: false });
    await page.getByRole('heading', { name: /2 tries left/ }).waitFor();
    await page.reload();
    await drive(page, solution);
    await page.locator('.ending').getByRole('link', { name: 'Daily challenge' }).click();
    expect(await page.getByRole('textbox', { name: 'Your result, to share' }).inputValue()).toBe(
      `Tabletop Tanks 2027-03-02 · Table Tank ❌✅⬜ · Streak: 1 day · ${server.url}/daily`,
    );
    await page
      .getByRole('region', { name: 'Your result, to share' })
      .getByRole('img', { name: 'Solved in 2 tries' })
      .waitFor();
    expect(await accessFaultsOn(page)).toEqual([]);

    await until(async () => (await club.get('/daily/2027-03-02'))[0]?.results['table-tank'].isSolved);
    await friend.goto(`${server.url}/c/${club.code}`);
    const row = friend.getByRole('region', { name: 'Daily challenge' }).getByRole('listitem');
    await row.filter({ hasText: 'Ada' }).getByRole('img', { name: 'Solved in 2 tries' }).waitFor();
    expect(await accessFaultsOn(friend)).toEqual([]);
  });

  test('the daily page moves on to the next day at the device’s midnight', async () => {
    const page = await open('about:blank', { timezoneId: 'Asia/Tokyo' });
    await page.clock.install({ time: '2027-03-01T14:00:00Z' });
    await page.goto(`${server.url}/daily`);
    await page
      .getByRole('link', { name: /Table Tank/ })
      .locator('canvas')
      .waitFor();
    expect(await page.getByText('March 1, 2027').count()).toBe(1);
    await page.clock.fastForward('01:00:00');
    await page.getByText('March 2, 2027').waitFor();
  });
});
