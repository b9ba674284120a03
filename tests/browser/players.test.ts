import { beat, matchBetween, newPlayers } from '../../server/test/support/device';
import { Guest, play } from '../../server/test/support/guest';
import { runCli, TestServer, useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeInBrowser, describeWithoutWebGl } from './support/browser';
import { DESKTOP, NO_WEBGL, PHONE } from './support/chrome';
import { button, openOwnSetup, showsMove, sitDown } from './support/locate';
import { keptItems, positionOf, push } from './support/pages';
import { answerYes, deviceOf, inbox, inboxCard, openAs, pairingCodeOn } from './support/players';
import { planTurn, playTurn } from './support/table-tank';
import { PLAIN_HTTP, plainUrl } from './support/weight';

const server = useServer({ BACKUP_DIR: undefined });
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

/** Ada sits down on the page, and is to move against a script. */
async function sitAgainstScript(page, site = server.url) {
  const { code } = await server.createMatch({ options: { first: 0 } });
  await page.goto(`${site}/m/${code}`);
  await sitDown(page, 'Ada');
  await button(page, 'Leave seat').waitFor();
  const rival = await Guest.sit(server, code, 'Ben');
  await showsMove(page, 0);
  return { code, rival };
}

async function nameArmy(page, name, site = server) {
  await page.goto(`${site.url}/garage`);
  await page.getByLabel('Army name').fill(name);
  const device = await deviceOf(page, site);
  await until(async () => JSON.stringify(await device.keptThings()).includes(name), `${name} to be sent`);
}

/** As an edit made with no connection. */
const renameStoredArmy = (page, name) =>
  page.evaluate((name) => {
    const key = Object.keys(localStorage).find((key) => key.endsWith('armies'));
    localStorage[key] = localStorage[key].replace('"First"', JSON.stringify(name));
  }, name);

const hasArmies = (page, count) =>
  until(async () => (await keptItems(page, 'armies')).length === count, `${count} armies`);

describeWithoutWebGl('a player', (open) => {
  test('plays on a phone, pairs a laptop that had its own player, and finds every match and army on both', async () => {
    const phone = await open(server.url, PHONE);
    await button(phone, 'Settings').waitFor();
    expect(await phone.context().cookies()).toEqual([]);
    const first = await sitAgainstScript(phone);
    await playTurn(server, first.code, [phone]);
    await nameArmy(phone, 'From the phone');
    const laptop = await open(server.url, DESKTOP);
    const second = await sitAgainstScript(laptop);
    await nameArmy(laptop, 'From the laptop');

    const code = await pairingCodeOn(phone, server);
    await laptop.goto(`${server.url}/me`);
    await laptop.getByLabel('Pairing code').fill(` ${code.toLowerCase()}`);
    await laptop.keyboard.press('Enter');
    await laptop.getByText(/The two become one player/).waitFor();
    await answerYes(laptop, 'Pair');
    await phone.getByText('The other device is paired.').waitFor();

    for (const page of [laptop, phone]) {
      await page.goto(server.url);
      await inboxCard(page, first.code).waitFor();
      await inboxCard(page, second.code).getByText('Your turn').waitFor();
      await hasArmies(page, 2);
      expect(JSON.stringify(await keptItems(page, 'armies'))).toMatch(/(From the (phone|laptop).*){2}/);
    }
    await play([first.rival], 1);
    await laptop.goto(`${server.url}/m/${first.code}`);
    expect((await playTurn(server, first.code, [laptop])).seq).toBe(3);

    await phone.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await phone.goto(`${server.url}/m/${second.code}`);
    expect((await playTurn(server, second.code, [phone])).seq).toBe(1);
    await hasArmies(phone, 2);
  });

  test('edits one army on two devices, and has both edits on both', async () => {
    const [ada] = await newPlayers(server, 'Ada');
    const phone = await openAs(open, ada, '/healthz');
    await nameArmy(phone, 'First');
    const laptop = await openAs(open, await ada.pairAnother(), '/garage');
    await hasArmies(laptop, 1);
    await laptop.goto(`${server.url}/healthz`);
    await nameArmy(phone, 'Phone’s');
    await renameStoredArmy(laptop, 'Laptop’s');
    for (const page of [laptop, phone]) {
      await page.goto(server.url);
      await hasArmies(page, 2);
      expect(JSON.stringify(await keptItems(page, 'armies'))).toMatch(/((Phone|Laptop)’s.*){2}/);
    }
  });

  test('loses no army when the server is restored from an older backup', async () => {
    const site = await TestServer.start();
    try {
      const [ada] = await newPlayers(site, 'Ada');
      const [file, restored] = [`${site.dataDir}/backup`, `${site.dataDir}/restored`];
      expect(runCli(['backup', file], { DATA_DIR: site.dataDir }).status).toBe(0);
      const page = await openAs(open, ada, '/healthz');
      await nameArmy(page, 'Newer', site);
      await until(() => page.evaluate(() => Object.values(localStorage).join().includes('"base"')));
      // A page that lost a script with the server would reload by itself, across the next step.
      await page.goto('about:blank');
      await site.kill();
      expect(runCli(['restore', file], { DATA_DIR: restored }).status).toBe(0);
      site.settings = { DATA_DIR: restored };
      await site.start();
      await page.goto(site.url);
      await until(async () => (await ada.keptThings()).length === 1, 'the army to be sent again');
      await hasArmies(page, 1);
    } finally {
      await site.stop();
    }
  });

  test('hosts no match from a device that has been signed out', async () => {
    const [ada] = await newPlayers(server, 'Ada');
    const lost = await ada.pairAnother();
    const page = await openAs(open, lost, '/new/table-tank');
    await openOwnSetup(page);
    await push(button(page, 'Create match'));
    await button(page, 'Leave seat').waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('series:');
    await lost.signOut();
    await page.reload();
    await heading(page, /invited/);
  });

  test('comes back by a recovery link, and signs the lost device out in the middle of a match', async () => {
    const lost = await open(server.url, PHONE);
    const { code } = await sitAgainstScript(lost);
    await lost.goto(`${server.url}/me`);
    await push(button(lost, 'Make a recovery link'));
    const link = await lost.getByRole('textbox', { name: 'Recovery link' }).inputValue();
    await lost.goto(`${server.url}/m/${code}`);
    await heading(lost, 'Your turn');

    const page = await open(link, DESKTOP);
    await answerYes(page, 'Pair');
    await heading(page, /^.Ada.$/);
    expect(page.url()).toBe(`${server.url}/me`);
    await page.getByRole('group').filter({ hasText: 'Last used' }).getByRole('button').click();
    await answerYes(page, 'Sign out');
    await heading(lost, /Ada. to play/);
    await page.goto(`${server.url}/m/${code}`);
    await heading(page, 'Your turn');
  });

  test('exports everything, is deleted, and leaves a match under a neutral name', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const code = await beat(ada, ben);
    const page = await openAs(open, ada, '/me');
    await page.getByRole('group', { name: 'Ben' }).getByText('1 won · 0 drawn · 0 lost').waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Export everything').click(),
    ]);
    const exported = JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()));
    expect(exported).toMatchObject({ version: 1, name: 'Ada', matches: [{ code, result: 'won' }] });
    await button(page, 'Delete my player').click();
    await page.getByText('backups until it has run for 7 more days').waitFor();
    await answerYes(page, 'Delete my player');
    await page.getByText(/You become a player/).waitFor();
    await page.goto(`${server.url}/m/${code}`);
    await heading(page, /Former player.* wins/);
  });
});

describeInBrowser(
  'on plain HTTP at a name that is not localhost',
  (open) => {
    test('the cookie keeps a seat, and the page says that no alert can come', async () => {
      const page = await open(plainUrl(server), PHONE);
      await sitAgainstScript(page, plainUrl(server));
      expect(await page.evaluate(() => [localStorage.clear(), document.cookie][1])).toBe('');
      await page.reload();
      await heading(page, 'Your turn');
      await page.goto(`${plainUrl(server)}/me`);
      await page.getByText(/This site is not on HTTPS/).waitFor();
      const toggle = page.getByLabel('Alert me when it is my turn');
      expect([await toggle.isDisabled(), await toggle.isChecked()]).toEqual([true, false]);
    });
  },
  [...NO_WEBGL, ...PLAIN_HTTP],
);

describeWithoutWebGl('the inbox', (open) => {
  test('has your turn first, with time left and unread chat, and “Next match” goes through those that wait', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const finished = await beat(ada, ben);
    const later = await matchBetween([ada, ben], { clock: { daysPerTurn: 7 } });
    const sooner = await matchBetween([ada, ben], { clock: { daysPerTurn: 2 } });
    for (const { guests } of [later, sooner]) guests[0].drop();
    sooner.guests[1].send('say', { text: 'Your move' });
    await until(async () => (await ada.inboxEntry(sooner.code)).hasUnreadChat);

    const page = await openAs(open, ada, '/', PHONE);
    await inboxCard(page, sooner.code)
      .getByText(/^Your turn · .+ left · New chat$/)
      .waitFor();
    const links = inbox(page).getByRole('list').getByRole('link');
    expect(await links.evaluateAll((all) => all.map(({ pathname }) => pathname))).toEqual(
      [sooner.code, later.code, finished].map((code) => `/m/${code}`),
    );
    await push(links.first());
    await push(button(page, 'Chat, with new messages'));
    await until(async () => !(await ada.inboxEntry(sooner.code)).hasUnreadChat, 'the chat to be read');
    await page.keyboard.press('Escape');
    await playTurn(server, sooner.code, [page]);
    await push(page.getByRole('link', { name: 'Next match' }));
    await page.waitForURL(`${server.url}/m/${later.code}`);
    await playTurn(server, later.code, [page]);
  });

  test('pages through many matches', async () => {
    const [ada] = await newPlayers(server, 'Ada');
    for (let made = 0; made < 14; made++) await ada.create();
    const page = await openAs(open, ada, '/');
    const shows = (count) =>
      until(async () => (await inbox(page).getByText('You are the host').count()) === count);
    await shows(3);
    await button(page, 'Show more').click();
    await shows(12);
    await button(page, 'Next page').click();
    await shows(2);
    expect(await button(page, 'Next page').isDisabled()).toBe(true);
  });

  test('brings a challenge with no link, which can be accepted, declined or blocked', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    await beat(ada, ben);
    const adas = await openAs(open, ada, '/me', DESKTOP);
    await button(adas, 'Challenge').click();
    await adas.getByLabel('Game').selectOption('Table Tank');
    await button(adas, 'Send the challenge').click();
    await adas.getByText('Challenged').waitFor();
    const bens = await openAs(open, ben, '/', PHONE);
    await bens.getByText(/Ada. challenges you/).waitFor();
    await push(inbox(bens).getByRole('link', { name: /Accept/ }));
    await Promise.all([showsMove(adas, 0), showsMove(bens, 0)]);

    const declined = await ada.challenge(ben);
    await adas.goto(`${server.url}/m/${declined}`);
    await bens.goto(`${server.url}/m/${declined}`);
    await push(button(bens, 'Decline'));
    await adas.getByText('The challenge was declined').waitFor();

    const blocked = await ada.challenge(ben);
    await bens.goto(server.url);
    await push(inboxCard(bens, blocked).getByRole('button', { name: /Block/ }));
    await answerYes(bens, 'Block');
    await inboxCard(bens, blocked).waitFor({ state: 'detached' });
    const again = { game: 'table-tank', seats: ['human', 'human'], reserved: [ada.id, ben.id] };
    expect((await ada.refused('POST', '/matches', again))[1]).toBe('cannot-challenge');
  });
});

describeWithoutWebGl('coming back to a match', (open) => {
  /** Ada has moved and gone, and the other two have answered. */
  async function missTwoMoves() {
    const players = await newPlayers(server, 'Ada', 'Ben', 'Cy');
    const { code, guests } = await matchBetween(players);
    await play(guests, 3);
    guests[0].drop();
    return { ada: players[0], code };
  }

  test('plays what was missed, can be skipped, leaves its trails, and is shown once', async () => {
    const { ada, code } = await missTwoMoves();
    const page = await openAs(open, ada, '/', { ...PHONE, reducedMotion: 'no-preference' });
    // With no time passing, the playback stands at its start until it is skipped.
    await page.addInitScript(() => (performance.now = () => 1e6));
    await page.goto(`${server.url}/m/${code}`);
    await page.getByText('Since you last looked…').waitFor();
    await showsMove(page, 1);
    await push(button(page, 'Skip'));
    await showsMove(page, 3);
    const trails = page.getByRole('img', { name: /since you last looked/ });
    await trails.locator('.drive').nth(1).waitFor({ state: 'attached' });
    await planTurn(page, await positionOf(server, code));
    await trails.waitFor({ state: 'detached' });

    await page.goto(server.url);
    const lookedAt = async () => {
      const guest = await ada.join(code);
      guest.drop();
      return guest.received.find(({ type }) => type === 'you').message.seen?.seq;
    };
    await until(async () => (await lookedAt()) === 3, 'the look to be stored');
    const laptop = await openAs(open, await ada.pairAnother(), `/m/${code}`, {
      reducedMotion: 'no-preference',
    });
    await showsMove(laptop, 3);
    expect(await laptop.locator('.trails').count()).toBe(0);
  });

  test('a player steps back through it, and then plays on', async () => {
    const { ada, code } = await missTwoMoves();
    const page = await openAs(open, ada, `/m/${code}`, DESKTOP);
    await button(page, 'Step back through the match').click();
    await showsMove(page, 2);
    await page.getByRole('slider').fill('0');
    await showsMove(page, 0);
    await page.getByRole('slider').fill('3');
    expect((await playTurn(server, code, [page])).seq).toBe(4);
  });
});
