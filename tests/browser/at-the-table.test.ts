import { Guest, play, tokenOf } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeWithoutWebGl } from './support/browser';
import { DESKTOP, PHONE } from './support/chrome';
import { button, showsMove, sitDown } from './support/locate';
import { pickLoadout, startAgainstScript } from './support/matches';
import { deviceOf, inbox } from './support/players';

const server = useServer();

async function say(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await button(page, 'Send').click();
}

describeWithoutWebGl('at the table', (open) => {
  const startInBrowser = (request) => startAgainstScript(open, server, request);

  describe.each(GAMES)('$game', ({ game, loadout }) => {
    test('names and chat stay text, namesakes stay apart, and a spectator follows the rematch, which keeps the score', async () => {
      const name = '<b>{x}</b> שלום 🙂';
      const { code, page, rival } = await startInBrowser({ game, loadout, name });
      const spectator = await open(`${server.url}/m/${code}`);
      await showsMove(spectator, 0);
      const line = '<img src=x> مرحبا 👩‍👩‍👧 &amp;  {y}';
      rival.send('say', { text: line });
      await button(page, 'Chat, with new messages').click();
      expect(await page.getByRole('log').locator('bdi').textContent()).toBe(line);
      expect(await spectator.locator('.player strong').allTextContents()).toEqual(
        [1, 2].map((seat) => `\u2068${name}\u2069 ${seat}`),
      );
      expect(await page.locator('main :is(img, b):not(.brand img, .counter b)').count()).toBe(0);
      await button(page, 'Close').click();

      rival.send('resign', { seat: 1 });
      rival.send('rematch');
      await button(page, 'Accept rematch').click();
      const next = await until(() => rival.roomState.rematchCode);
      (await Guest.join(server, next, { token: tokenOf('Ben') })).send('ready', { seat: 1, loadout });
      await pickLoadout(page, game);
      await spectator.waitForURL(`**/m/${next}`);
      await showsMove(spectator, 0);
      expect(await spectator.locator('.wins').allTextContents()).toEqual(['1 win', '0 wins']);
    });

    test('with the device’s clock five minutes wrong and the tab hidden, the game clock agrees with the server’s', async () => {
      const { code, page, rival } = await startInBrowser({ game, loadout, clock: { secondsPerTurn: 1800 } });
      await page.context().addInitScript(() => {
        const now = Date.now;
        Date.now = () => now() + 300_000;
        // While asleep, a device's own count of time stands still too.
        const tick = performance.now.bind(performance);
        performance.now = () => tick() - (window.slept ?? 0);
      });
      await page.goto(`${server.url}/m/${code}`);
      const agrees = async () => {
        const [minutes, seconds] = (await page.getByRole('timer').innerText()).split(':').map(Number);
        await rival.settle();
        return Math.abs(minutes * 60 + seconds - rival.leftMs / 1000) < 2;
      };
      await until(agrees);
      const setHidden = (hidden) =>
        page.evaluate((value) => {
          Object.defineProperty(document, 'hidden', { value, configurable: true });
          if (!value) window.slept = 120_000;
          document.dispatchEvent(new Event('visibilitychange'));
        }, hidden);
      await setHidden(true);
      await setHidden(false);
      await until(agrees);
      expect(await page.getByRole('timer').innerText()).toMatch(/^(29|30):/);
    });
  });

  test('players and spectators each have their chat, anyone can mute, and the host can remove a spectator', async () => {
    const { code, page, rival } = await startInBrowser({ device: DESKTOP });
    const fans = [await open(`${server.url}/m/${code}`, PHONE), await open(`${server.url}/m/${code}`)];
    for (const viewer of [page, ...fans]) await button(viewer, 'Chat').click();
    await say(page, 'good luck');
    await button(page, 'SHHhhh!').click();
    await until(() => rival.chat.length === 2);
    await say(fans[0], 'Ada is doomed');
    await fans[1].getByRole('log').getByText('Ada is doomed').waitFor();
    const fan = await deviceOf(fans[0], server);
    expect((await fan.get('/me/export')).chat.map(({ text }) => text)).toEqual(['Ada is doomed']);
    for (const viewer of fans)
      expect(await viewer.evaluate(() => Object.keys(localStorage).join())).not.toContain('series:');
    rival.send('say', { text: 'you too' });
    await page.getByRole('log').getByText('you too').waitFor();
    const heard = (viewer) => viewer.getByRole('log').locator('bdi').allTextContents();
    expect([await heard(page), await heard(fans[1])]).toEqual([
      ['good luck', 'SHHhhh!', 'you too'],
      ['Ada is doomed'],
    ]);

    await page.getByRole('button', { name: /^Mute .Ben/ }).click();
    await page.getByRole('log').getByText('you too').waitFor({ state: 'hidden' });
    rival.send('resign', { seat: 1 });
    await page.getByRole('log').getByText('Ada is doomed').waitFor();

    await button(page, 'Menu').click();
    await page
      .getByRole('button', { name: /^Remove Spectator/ })
      .first()
      .click();
    await button(page, 'Yes, remove').click();
    await Promise.any(fans.map((fan) => fan.getByText('The host has removed you').waitFor()));
    await page.getByLabel('Closed to spectators').click();
    await Promise.all(
      fans.map((fan) => fan.getByRole('heading', { name: 'This match is closed to you' }).waitFor()),
    );
  });

  test('a pause and a draw are offered and accepted on the page', async () => {
    const { page, rival } = await startInBrowser({ clock: { daysPerTurn: 3 }, device: PHONE });
    rival.send('offer', { kind: 'pause', agree: true });
    await button(page, 'Accept').click();
    await button(page, 'Resume').click();
    await button(page, 'Resume').waitFor({ state: 'hidden' });
    await button(page, 'Menu').click();
    await button(page, 'Offer a draw').click();
    await until(() => rival.roomState.seats[0].offersDraw);
    rival.send('offer', { kind: 'draw', agree: true });
    await page.getByRole('heading', { name: 'A draw' }).waitFor();
  });

  test('your turn shows in the title and icon, with a sound, and comes first in “My matches”', async () => {
    const { code, page, rival } = await startInBrowser({ options: { first: 1 } });
    await page.evaluate(() => {
      window.alerts = [];
      // The chime's two notes are the only triangle waves.
      OscillatorNode.prototype.start = function () {
        if (this.type === 'triangle') window.alerts.push('sound');
      };
      OscillatorNode.prototype.stop = () => undefined;
      document.hasFocus = () => false;
    });
    expect(await page.title()).toBe('Table Tank · Tabletop Tanks');
    await play([rival], 1);
    await page.waitForFunction(() => document.title.startsWith('Your turn') && window.alerts.length === 2);
    expect([
      await page.evaluate(() => window.alerts),
      await page.locator('link[rel=icon]').getAttribute('href'),
    ]).toEqual([['sound', 'sound'], 'icon-turn.svg']);

    const later = await server.createMatch();
    await page.goto(`${server.url}/m/${later.code}`);
    await sitDown(page, 'Ada');
    await button(page, 'Leave seat').waitFor();
    await page.goto(server.url);
    const links = inbox(page).getByRole('list').getByRole('link');
    await links.nth(1).waitFor();
    expect(await links.evaluateAll((all) => all.map((link) => link.pathname))).toEqual([
      `/m/${code}`,
      `/m/${later.code}`,
    ]);
  });

  test('the private link moves a seat to another device, and the invite link does not', async () => {
    const { page } = await startInBrowser({ options: { first: 0 } });
    await button(page, 'Menu').click();
    await page.getByText('More links').click();
    const [invite, secret] = await Promise.all(
      [/^Invite link/, /^Private link/].map((name) => page.getByRole('textbox', { name }).inputValue()),
    );
    await (await open(invite)).getByRole('heading', { name: /Ada. to play/ }).waitFor();
    const phone = await open(secret, PHONE);
    await phone.getByRole('heading', { name: 'Your turn' }).waitFor();
    expect(phone.url()).toBe(invite);
  });
});
