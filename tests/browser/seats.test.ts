import { matchBetween, newPlayers } from '../../server/test/support/device';
import { play } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { DESKTOP, PHONE } from './support/chrome';
import { button, openOwnSetup, showsMove, sitDown } from './support/locate';
import { startAgainstScript, startOnOneDevice } from './support/matches';
import { push } from './support/pages';
import { inboxCard, openAs } from './support/players';
import { playTurn } from './support/table-tank';

const server = useServer();
const hasty = useServer({ ABSENT_SECONDS: '4' });
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
const plain = (text) => text.replace(/[\u2066-\u2069\u200b]/g, '');

function blockStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
}

describeWithoutWebGl('seats on the page', (open) => {
  test('when Cy takes over from Ben and wins, each has their own moves, and Ben has not won', async () => {
    const [ada, ben, cy] = await newPlayers(server, 'Ada', 'Ben', 'Cy');
    const { code, guests } = await matchBetween([ada, ben]);
    await play(guests, 2);
    guests[1].send('setSeat', { seat: 1, kind: 'human' });
    await until(() => guests[1].seats.length === 0);
    await play([guests[0], await cy.sit(code)], 2);
    guests[0].send('resign', { seat: 0 });

    const page = await openAs(open, ben, `/m/${code}`, DESKTOP);
    await heading(page, /Cy. wins/);
    await showsMove(page, 5);
    const moveOf = (seq) => page.locator(`.moves li[value="${seq}"]`).textContent();
    expect([await moveOf(2), await moveOf(4)].map(plain)).toEqual([
      expect.stringMatching(/^Ben /),
      expect.stringMatching(/^Cy /),
    ]);
    await page.goto(server.url);
    await inboxCard(page, code).getByText('Finished').waitFor();
  });

  test('an idle player is nudged and counted down in everyone’s sight, and a move ends it', async () => {
    const [ada, ben] = await newPlayers(hasty, 'Ada', 'Ben');
    const { code } = await matchBetween([ada, ben]);
    const [adas, bens] = await Promise.all([ada, ben].map((one) => openAs(open, one, `/m/${code}`, PHONE)));
    await showsMove(adas, 0);
    await push(button(bens, 'Menu'));
    await push(bens.getByRole('button', { name: /^Nudge/ }));
    await adas.getByText('The others are waiting for you.').waitFor();
    await push(bens.getByRole('button', { name: /^Start a countdown/ }));
    await Promise.all([
      adas.getByText(/Make a move, or your seat/).waitFor(),
      bens.getByText(/Unless .Ada. moves/).waitFor(),
    ]);
    await button(bens, 'Free the seat').waitFor();
    await playTurn(hasty, code, [adas]);
    await heading(bens, 'Your turn');
    expect(await adas.getByText(/^Make a move/).count()).toBe(0);
  });

  test('with its storage full, a browser keeps its seat through a reload', async () => {
    const { code } = await server.createMatch({ seats: ['human', 'easy'], options: { first: 0 } });
    const page = await open('about:blank');
    await page.addInitScript(blockStorage);
    await page.goto(`${server.url}/m/${code}`);
    await sitDown(page, 'Ada');
    await heading(page, 'Your turn');
    await page.reload();
    await heading(page, 'Your turn');
  });

  test('a browser that silently drops its cookie sits by a token, and keeps its seat through a reload', async () => {
    const { code } = await server.createMatch({ seats: ['human', 'easy'], options: { first: 0 } });
    const page = await open(`${server.url}/m/${code}`);
    await page.route('**/api/players', (route) => route.fulfill({ status: 201, json: { id: 'LOST' } }));
    await sitDown(page, 'Ada');
    await heading(page, 'Your turn');
    await page.reload();
    await heading(page, 'Your turn');
  });

  test('with no cookies either, it warns that a reload would lose the seat', async () => {
    const { code } = await server.createMatch({ seats: ['human', 'easy'] });
    const page = await open('about:blank');
    await page.addInitScript(blockStorage);
    await page.addInitScript(() => Object.defineProperty(navigator, 'cookieEnabled', { value: false }));
    await page.goto(`${server.url}/m/${code}`);
    await sitDown(page, 'Ada');
    await page.getByText(/a reload would lose your seat/).waitFor();
  });

  test('on a shared device, each private link has one seat, and a bot’s seat is taken back from the menu', async () => {
    const { page } = await startOnOneDevice(open, server, { options: { first: 0 } });
    await button(page, 'Menu').click();
    await page.getByText('More links').click();
    const link = await page.getByRole('textbox', { name: /^Private link for .Ben/ }).inputValue();
    await heading(await open(link), /Ada. to play/);
    await button(page, 'Let a bot play').first().click();
    await showsMove(page, 1);
    expect(await page.getByText('A bot is playing for you.').count()).toBe(0);
    await button(page, 'Menu').click();
    await button(page, 'Take my seat back').waitFor();
  });

  test('names that look the same get their seats’ numbers', async () => {
    const { code } = await server.createMatch();
    for (const device of await newPlayers(server, 'Ada', 'Ada\u200b')) await device.sit(code);
    const page = await open(`${server.url}/m/${code}`);
    await showsMove(page, 0);
    expect((await page.locator('.player strong').allTextContents()).map(plain)).toEqual(['Ada 1', 'Ada 2']);
  });

  test('whoever arrives just after the last seat has gone is told so', async () => {
    const { code } = await startAgainstScript(open, server);
    const late = await open(`${server.url}/m/${code}`);
    await late.getByText('All seats are taken, so you are watching.').waitFor();
  });

  test('a newcomer whose line fails as they sit down is seated when it is back', async () => {
    const { code } = await server.createMatch();
    const page = await open(`${server.url}/m/${code}`, PHONE);
    await page.getByLabel('Your name').waitFor();
    await page.route('**/matchmake/joinById/*', (route) => route.abort(), { times: 2 });
    await sitDown(page, 'Ada');
    await button(page, 'Leave seat').waitFor();
    expect((await server.get(`/api/matches/${code}`)).seats.map(({ name }) => name)).toEqual(['Ada', '']);
  });

  test('a host whose line dies just after Create has the match listed, and is seated on coming back', async () => {
    const page = await open(`${server.url}/new/table-tank`, DESKTOP);
    await openOwnSetup(page);
    await page.route('**/matchmake/joinById/*', (route) => route.abort());
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Create match').click();
    await page.waitForURL(/\/m\/\w+$/);
    const code = page.url().split('/').at(-1);
    await page.goto(server.url);
    await page.unrouteAll();
    await inboxCard(page, code).getByRole('link').click();
    await until(async () => (await server.get(`/api/matches/${code}`)).seats[0].name === 'Ada', 'Ada to sit');
  });

  test('a player whose turns run out is told that a bot played them, and when they will forfeit', async () => {
    const terms = { clock: { secondsPerTurn: 4 }, options: { first: 0 }, device: PHONE };
    const { page } = await startAgainstScript(open, server, terms);
    await page
      .getByText(/a bot played your last turn\. If it runs out 2 more times in a row, you forfeit/)
      .waitFor();
    const note = page.locator('.notice', { has: page.getByRole('alert'), hasText: 'Your time ran out' });
    await push(note.getByRole('button', { name: 'Close' }));
    await note.waitFor({ state: 'detached' });
    await page.getByText(/a bot played your last 2 turns\. If it runs out again, you forfeit/).waitFor();
  });
});
