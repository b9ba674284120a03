import { Club } from '../../server/test/support/club';
import { matchBetween, newPlayers } from '../../server/test/support/device';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, openOwnSetup } from './support/locate';
import { keptItems, push } from './support/pages';
import { answerYes, deviceOf, openAs } from './support/players';

const server = useServer();
const STAR = { shelf: 'solved', id: 'table-tank/star', text: '"table-tank/star"' };
const ARMY = { shelf: 'armies', id: 'a', text: '{"id":"a","name":"Her army"}' };

const storageOf = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
const holds = (page, text) =>
  until(async () => (await storageOf(page)).includes(text), `${text} to be stored`);
const thisDevice = (page) => page.getByRole('group', { name: 'This device' }).getByRole('button');
const otherDevice = (page) => page.getByRole('group').filter({ hasText: 'Last used' }).getByRole('button');

async function saveFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), push(button(page, 'Save as a file'))]);
  return download.path();
}

async function playerWithThings() {
  const [ada] = await newPlayers(server, 'Adaline');
  await ada.keep(STAR, ARMY);
  return ada;
}

/** Signs out a browser that has an unsent edit. Gives a function that opens a page there and closes the notice. */
async function signedOutWithWork(open, player) {
  const page = await openAs(open, await player.pairAnother(), '/me', PHONE);
  await holds(page, 'Her army');
  await page.goto(`${server.url}/healthz`);
  await page.evaluate(() => {
    localStorage['tabletop-tanks:armies'] = JSON.stringify({
      version: 1,
      value: [{ id: 'a', name: 'Unsent' }],
    });
  });
  const { devices } = await player.get('/me/profile');
  await player.call('DELETE', `/me/devices/${devices.find(({ isThis }) => !isThis).id}`);
  return async (path) => {
    await page.goto(server.url + path);
    await page.getByText(/Adaline.? has no other copy of these: 1 army/).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    return page;
  };
}

async function pairAs(page, player) {
  await page.getByLabel('Pairing code').fill((await player.call('POST', '/me/pairings')).code);
  await page.keyboard.press('Enter');
  await answerYes(page, 'Pair');
}

describeWithoutWebGl('work that a sign-out left behind', (open) => {
  async function removeWork(page) {
    await page.getByText(/Remove them before playing here/).waitFor();
    for (let times = 0; times < 2; times++) await page.keyboard.press('Escape');
    expect(await storageOf(page)).toContain('Unsent');
    expect((await page.request.get(`${server.url}/api/me`)).status()).toBe(401);
    await push(button(page, 'Remove them from this device'));
    await holds(page, 'synced');
    expect(await storageOf(page)).not.toMatch(/Adaline|Unsent/);
    expect(await (await deviceOf(page, server)).keptThings()).toEqual([]);
  }

  test('must be removed before a stranger joins a club', async () => {
    const [visit, club] = [
      await signedOutWithWork(open, await playerWithThings()),
      await Club.of(server, 'Ben'),
    ];
    const page = await visit(`/c/${club.code}`);
    await page.getByLabel('Your name').fill('Cy');
    await push(button(page, 'Join'));
    await removeWork(page);
    const device = await deviceOf(page, server);
    await until(async () => (await device.get('/me/clubs')).length === 1, 'the join to go on');
  });

  test('must be removed before another player pairs', async () => {
    const [ben] = await newPlayers(server, 'Ben');
    const page = await (await signedOutWithWork(open, await playerWithThings()))('/me');
    await pairAs(page, ben);
    await removeWork(page);
  });

  test('goes back to the same player', async () => {
    const ada = await playerWithThings();
    const page = await (await signedOutWithWork(open, ada))('/me');
    await pairAs(page, ada);
    const kept = await until(async () => {
      const text = JSON.stringify(await ada.keptThings());
      return text.includes('Unsent') && text;
    }, 'the edit to arrive');
    expect(kept).toContain('Her army');
    expect(await storageOf(page)).not.toContain('leftovers');
  });
});

describeWithoutWebGl('signing out', (open) => {
  test('of a shared computer leaves nothing for whoever joins a club there, in any tab', async () => {
    const [ada, club] = [await playerWithThings(), await Club.of(server, 'Ben')];
    const page = await openAs(open, await ada.pairAnother(), '/me', PHONE);
    await holds(page, 'Her army');
    const otherTab = await page.context().newPage();
    await otherTab.goto(`${server.url}/new/table-tank`);
    await openOwnSetup(otherTab);
    await otherTab.getByLabel('Your name').fill('Adaline’s draft');
    await thisDevice(page).click();
    await answerYes(page, 'Sign out');
    await page.getByText(/You become a player/).waitFor();
    // With its draft gone, the other tab's form is folded again.
    await otherTab.locator('.own-setup:not([open])').waitFor();
    await openOwnSetup(otherTab);
    expect(await otherTab.getByLabel('Your name').inputValue()).toBe('');
    expect(await storageOf(page)).not.toMatch(/Adaline|Her army|star/);

    await page.goto(`${server.url}/c/${club.code}`);
    await page.getByLabel('Your name').fill('Cy');
    await push(button(page, 'Join'));
    await holds(page, 'synced');
    expect([await (await deviceOf(page, server)).keptThings(), (await ada.keptThings()).length]).toEqual([
      [],
      2,
    ]);
  });

  test('of the only device offers its things and its own matches as a file, which loads again', async () => {
    const page = await openAs(open, await playerWithThings(), '/', { ...PHONE, serviceWorkers: 'allow' });
    await holds(page, 'Her army');
    await until(
      () => page.evaluate(() => caches.match(document.baseURI, { ignoreVary: true }).then(Boolean)),
      'the offline copy',
    );
    await server.kill();
    await page.reload();
    await page
      .getByRole('article', { name: 'Table Tank' })
      .getByRole('button', { name: 'Play a bot' })
      .click();
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    const match = page.url();
    await server.start();

    await page.goto(`${server.url}/me`);
    await thisDevice(page).click();
    await page.getByText('1 army, stars and lessons, 1 match on this device').waitFor();
    const file = await saveFile(page);
    await answerYes(page, 'Sign out');
    await page.getByText(/You become a player/).waitFor();
    await page.goto(match);
    await page.getByText(/no longer has that match/).waitFor();

    await page.goto(`${server.url}/me`);
    await page
      .getByLabel('Load a saved file')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{}') });
    await page.getByText(/not an export/).waitFor();
    for (let times = 0; times < 2; times++) await page.getByLabel('Load a saved file').setInputFiles(file);
    await page.getByText(/now on this device/).waitFor();
    expect(await keptItems(page, 'armies')).toEqual([JSON.parse(ARMY.text)]);
    await page.goto(match);
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
  });

  test('of the only device names the clubs that are lost, and offline says that it did not happen', async () => {
    const { owner } = await Club.of(server, 'Ada');
    const [{ name }] = await owner.get('/me/clubs');
    const page = await openAs(open, owner, '/me', PHONE);
    await thisDevice(page).click();
    await page.getByText(new RegExp(`You also lose your club: .?${name}`)).waitFor();
    await page.context().setOffline(true);
    await answerYes(page, 'Sign out');
    await page.getByText(/You are still signed in.*Try again when you are connected/).waitFor();
    await page.context().setOffline(false);
    await thisDevice(page).click();
    await answerYes(page, 'Sign out');
    await page.getByText(/You become a player/).waitFor();
  });

  test('another device tells both, and that one offers only what the server never got', async () => {
    const ada = await playerWithThings();
    const lost = await openAs(open, await ada.pairAnother(), '/me', PHONE);
    await holds(lost, 'Her army');
    await push(button(lost, 'Make a recovery link'));
    await lost.getByRole('textbox', { name: 'Recovery link' }).waitFor();
    await lost.goto(`${server.url}/healthz`);
    await lost.evaluate(() => {
      localStorage['tabletop-tanks:maps'] = JSON.stringify({
        version: 1,
        value: [{ id: 'm', name: 'Unsent' }],
      });
    });

    await (await deviceOf(lost, server)).pairAnother();
    const page = await openAs(open, ada, '/me', PHONE);
    await otherDevice(page).last().click();
    await page.getByText(/Another device came in through it/).waitFor();
    expect(
      await page
        .getByRole('dialog')
        .getByText(/^Added .*\d:\d\d/)
        .count(),
    ).toBe(2);
    await page.getByText(/One of them has your recovery link/).waitFor();
    await answerYes(page, 'Sign out');
    await page.getByText(/Your recovery link has ended too/).waitFor();

    await lost.goto(server.url);
    await lost.getByRole('dialog').getByText('This device was signed out.').waitFor();
    await lost.getByText(/no other copy of these: 1 map$/).waitFor();
    await push(button(lost, 'Remove them from this device'));
    await lost.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await storageOf(lost)).not.toMatch(/Adaline|Her army|Unsent/);
  });

  test('a device that held this one’s seat link makes this one show a new link', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const [{ code }, lost] = [await matchBetween([ada, ben]), await ada.pairAnother()];
    const page = await openAs(open, ada, `/m/${code}`);
    const seatsOf = async (token) =>
      (await server.request(`/api/matches/${code}/seats`, { headers: { Authorization: `Bearer ${token}` } }))
        .body;
    const workingLink = async () => {
      await page.reload();
      await push(button(page, 'Menu'));
      await page.getByText('More links').click();
      return until(async () => {
        const links = await page.getByRole('textbox').evaluateAll((all) => all.map(({ value }) => value));
        const token = /#seat=([\w-]+)/.exec(links.join())?.[1];
        return token && (await seatsOf(token)).length === 1 && token;
      }, 'a link that works');
    };
    const token = await workingLink();
    await lost.call('POST', '/me/claims', { claims: [{ code, token }] });
    await lost.signOut();
    expect(await workingLink()).not.toBe(token);
    expect(await seatsOf(token)).toEqual([]);
  });
});

describeWithoutWebGl('a browser that has never sat down', (open) => {
  test('becomes a player with the first thing that it keeps, which then outlasts its storage', async () => {
    const page = await open('about:blank', PHONE);
    await page.addInitScript(() => {
      navigator.storage.persist = async () => (window.hasAskedToPersist = true);
    });
    await page.goto(`${server.url}/garage`);
    await page.getByLabel('Army name').waitFor();
    expect(await page.context().cookies()).toEqual([]);
    await page.getByLabel('Army name').fill('First army');
    await until(async () => (await page.context().cookies()).length === 1, 'a player');
    const device = await deviceOf(page, server);
    await until(async () => JSON.stringify(await device.keptThings()).includes('First army'), 'the army');
    expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(true);

    await page.goto(`${server.url}/healthz`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${server.url}/new/table-tank`);
    await openOwnSetup(page);
    await holds(page, 'First army');
    await page.getByLabel('Your name').fill('Ada');
    await push(button(page, 'Create match'));
    await button(page, 'Leave seat').waitFor();
    expect((await device.get('/me')).name).toBe('Ada');
  });
});

describeWithoutWebGl('a player’s name', (open) => {
  test('changes on their own page, and neither by an older form nor by a guest in their seat', async () => {
    const [ada] = await newPlayers(server, 'Ada');
    const page = await openAs(open, ada, '/me');
    const goTo = async (path) => {
      await page.goto(server.url + path);
      if (path.startsWith('/new/')) await openOwnSetup(page);
      return page.getByLabel('Your name');
    };
    await holds(page, 'Ada');
    await goTo('/new/table-tank');
    await page.getByLabel('Seat 2', { exact: true }).selectOption('human');
    await (await goTo('/me')).fill('Countess');
    await push(button(page, 'Save'));
    await holds(page, 'Countess');
    expect(await (await goTo('/new/table-tank')).inputValue()).toBe('Countess');
    await page.getByLabel('Your name').fill('A guest');
    await push(button(page, 'Create match'));
    await button(page, 'Leave seat').waitFor();

    await (await goTo(`/m/${(await server.createMatch()).code}`)).fill('Another guest');
    await page.keyboard.press('Enter');
    await button(page, 'Leave seat').waitFor();
    expect([(await ada.get('/me')).name, await (await goTo('/new/table-tank')).inputValue()]).toEqual([
      'Countess',
      'Countess',
    ]);
  });
});
