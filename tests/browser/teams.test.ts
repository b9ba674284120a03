import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { boardPoint, button, openOwnSetup, showsMove, sitDown } from './support/locate';
import { openAsHost, pickArmyIfAsked } from './support/matches';
import { positionOf, push, tap } from './support/pages';

const server = useServer();
const codeOf = async (page) => (await page.waitForURL(/\/m\//), page.url().match(/\/m\/(\w+)/)[1]);
const optionsOf = async (code) => (await Guest.join(server, code)).snapshot.options;
const group = (page, name) => page.getByRole('group', { name, exact: true });

describeWithoutWebGl('teams and presets', (open) => {
  test('two friends choose a side in the lobby, talk and point unseen, and win together', async () => {
    const ada = await open(`${server.url}/new/table-tank`);
    await openOwnSetup(ada);
    await ada.getByLabel('Your name').fill('Ada');
    await group(ada, 'Players').getByRole('button', { name: '3' }).click();
    await ada.getByLabel('Play in teams').check();
    await ada.getByText('Handicaps', { exact: true }).click();
    await group(ada, 'Handicap of seat 2').getByRole('button', { name: 'Starting level: more' }).click();
    await button(ada, 'Create match').click();
    const code = await codeOf(ada);
    await button(ada, 'Leave seat').waitFor();
    expect(await optionsOf(code)).toMatchObject({
      crates: true,
      teams: [0, 1, 0],
      handicaps: [null, { level: 3 }, null],
    });

    const cy = await open(`${server.url}/m/${code}`, PHONE);
    await sitDown(cy, 'Cy');
    await cy
      .getByRole('list', { name: 'Team B' })
      .getByText(/you.*Starting level: 3, not 2/)
      .waitFor();
    await push(button(cy, 'Move here'));
    await ada.getByRole('list', { name: 'Team A' }).getByText('Cy').waitFor();
    const ben = await Guest.sit(server, code, 'Ben');
    await Promise.all([ada, cy].map((page) => showsMove(page, 0)));
    await cy.getByRole('img', { name: 'Starting level: 3, not 2' }).waitFor();

    await push(button(cy, 'Point at a place'));
    await cy.locator('.pointing').waitFor();
    await tap(cy, await boardPoint(cy, (await positionOf(server, code)).state, { x: 3.5, y: 2.5 }));
    await ada.getByText(/Cy. points at d3/).waitFor({ state: 'attached' });
    await button(ada, 'Point at a place').press('Enter');
    await ada.locator('.pointing:focus').waitFor();
    for (const key of ['ArrowUp', 'Enter']) await ada.keyboard.press(key);
    await cy.getByText(/Ada. points at/).waitFor({ state: 'attached' });

    await button(ada, 'Chat').click();
    for (const [to, text] of [
      ['My team', 'go left'],
      ['All players', 'good luck'],
    ]) {
      await button(ada, to).click();
      await ada.getByLabel('Message').fill(text);
      await button(ada, 'Send').click();
      await ada.getByRole('log').getByText(text).waitFor();
    }
    await until(() => ben.chat.length > 0);
    expect(JSON.stringify(ben.received)).not.toMatch(/go left|pointed/);

    ben.send('resign', { seat: 1 });
    for (const page of [ada, cy]) await page.locator('.ending').getByText('Your team wins!').waitFor();
  });

  test('two people at one device start as partners with a team chat, from the form and in the lobby', async () => {
    const home = await open(`${server.url}/new/table-tank`, PHONE);
    await openOwnSetup(home);
    await home.getByLabel('Your name').fill('Ada');
    await push(group(home, 'Players').getByRole('button', { name: '4' }));
    await home.getByLabel('Play in teams').check();
    await home.getByLabel('Seat 2', { exact: true }).selectOption('This device');
    await home.getByLabel('Name for seat 2').fill('Ben');
    await push(button(home, 'Create match'));
    const code = await codeOf(home);
    for (const name of ['Ada', 'Ben'])
      await home.getByRole('list', { name: 'Team A' }).getByText(name).waitFor();

    const { code: alternating } = await server.createMatch({
      seats: ['human', 'human', 'human', 'easy'],
      options: { teams: [0, 1, 0, 1] },
    });
    const away = await open(`${server.url}/m/${alternating}`);
    await sitDown(away, 'Cy');
    await button(away, 'Leave seat').waitFor();
    await away.getByText('Add a player on this device').click();
    await away.getByLabel('Their name').fill('Di');
    await button(away, 'Sit down').click();
    for (const name of ['Cy', 'Di'])
      await away.getByRole('list', { name: 'Team A' }).getByText(name).waitFor();

    for (const name of ['Eve', 'Flo']) await Guest.sit(server, code, name);
    await showsMove(home, 0);
    await push(button(home, 'Chat'));
    await button(home, 'My team').waitFor();
    expect(await button(home, 'All players').getAttribute('aria-pressed')).toBe('true');
  });

  test('a line that was begun for a partner who then leaves is refused, and never sent to all', async () => {
    const { code, page } = await openAsHost(open, server, {
      seats: ['human', 'human', 'human'],
      options: { teams: [0, 1, 0], first: 0 },
    });
    const [ben, cy] = [await Guest.sit(server, code, 'Ben'), await Guest.sit(server, code, 'Cy')];
    await showsMove(page, 0);
    await button(page, 'Chat').click();
    await page.getByLabel('Message').fill('go left');
    cy.send('setSeat', { seat: 2, kind: 'human' });
    await button(page, 'Point at a place').waitFor({ state: 'detached' });
    await button(page, 'Send').click();
    await page.getByText('You have no partner in play here.').waitFor();
    await page.getByLabel('Message').fill('');
    await button(page, 'My team').waitFor({ state: 'detached' });
    await ben.settle();
    expect(ben.chat).toEqual([]);
  });

  test.each([
    ['tank-wars', 'Hold the Ground', { goal: 'ground', secondWeapon: 'shared' }],
    ['table-tank', 'Blitz', { revivals: 0, crates: true }],
  ])('in %s, the card of %s starts it against a bot', async (game, name, options) => {
    const page = await open(`${server.url}/new/${game}`, PHONE);
    await group(page, name)
      .getByText(/\d+ min/)
      .waitFor();
    await push(group(page, name).getByRole('button', { name: 'Play a bot' }));
    await pickArmyIfAsked(page, game);
    await page.locator('.action-row button').first().waitFor();
    expect(await optionsOf(await codeOf(page))).toMatchObject(options);
  });

  test('four seats of Pencil Battle are two teams at once, and “By the book” has none of the later rules', async () => {
    const page = await open(`${server.url}/new/pencil-battle`);
    await openOwnSetup(page);
    await page.getByLabel('Your name').fill('Ada');
    await group(page, 'Players').getByRole('button', { name: '4' }).click();
    await page.getByLabel('Start from').selectOption('By the book');
    for (const seat of [2, 4])
      await group(page, `Team of seat ${seat}`).getByRole('button', { name: 'A' }).click();
    await page.getByText('Teams need at least two sides.').waitFor();
    await button(page, 'Create match').click();
    const options = await optionsOf(await codeOf(page));
    expect([options.teams, options.quietRounds]).toEqual([[0, 0, 0, 1], undefined]);
  });
});
