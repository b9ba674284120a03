import { Club, NAMES } from '../../server/test/support/club';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { DESKTOP, PHONE } from './support/chrome';
import { button, showsMove } from './support/locate';
import { keptItems, push, reach, scan } from './support/pages';
import { answerYes, deviceOf, openAs } from './support/players';
import { playTurn } from './support/table-tank';

const server = useServer({ PLAYER_REQUESTS_PER_MINUTE: '100000' });

const link = (page, name) => page.getByRole('link', { name, exact: true });
const reaches = (page, path) => page.waitForURL(server.url + path);

async function resign(page) {
  await push(button(page, 'Menu'));
  await push(button(page, 'Resign'));
  await answerYes(page, 'Yes, resign');
}

describeWithoutWebGl('a club', (open) => {
  test('takes eight from one QR code to a champion, in a few taps by the organiser, through a killed server', async () => {
    const ada = await open(server.url, DESKTOP);
    await push(link(ada, 'Start a club'));
    await ada.getByLabel('Name of the club').fill('Thursday Tanks');
    await ada.getByLabel('Your name').fill('Ada');
    await push(button(ada, 'Create the club'));
    const invitation = await scan(ada.getByRole('img', { name: 'QR code' }));
    const pages = [ada];
    for (const [index, name] of NAMES.slice(1).entries()) {
      const page = await open(invitation, index % 2 === 0 ? PHONE : {});
      await page.getByLabel('Your name').fill(name);
      await push(button(page, 'Join'));
      pages.push(page);
    }
    await ada.getByRole('region', { name: 'Here now' }).getByText('Hal').waitFor();

    let taps = 0;
    await ada.exposeFunction('countTap', () => taps++);
    await ada.addInitScript(() => addEventListener('pointerdown', () => window.countTap(), true));
    await ada.evaluate(() => addEventListener('pointerdown', () => window.countTap(), true));
    await push(button(ada, 'Start an event'));
    await ada.getByLabel('Game').selectOption({ label: 'Table Tank' });
    // Choosing from a list is two.
    taps += 2;
    await push(button(ada, 'Start'));

    const club = new Club(invitation.split('/').at(-1), [await deviceOf(ada, server)]);
    const asMember = { get: (path) => club.owner.get(path.replace('/api', '')) };
    const played = [];
    for (const count of [4, 2, 1]) {
      const matches = await until(async () => {
        // A match stays listed until the club has counted its result.
        const live = (await club.get()).matches.filter(({ code }) => !played.includes(code));
        return live.length === count && live;
      });
      played.push(...matches.map(({ code }) => code));
      const tables = matches.map(({ code, seats }) => ({
        code,
        sitters: seats.map(({ name }) => pages[NAMES.indexOf(name)]),
      }));
      for (const { code, sitters } of tables)
        for (const page of sitters) await reaches(page, `/m/${code}`).then(() => showsMove(page, 0));
      if (count === 2) {
        // A move waits for the line to come back, but a resignation is refused.
        const notices = tables.flatMap(({ sitters }) =>
          sitters.map((page) => page.getByText('Reconnecting')),
        );
        await server.kill();
        await Promise.all(notices.map((notice) => notice.waitFor()));
        await server.start();
        await Promise.all(notices.map((notice) => notice.waitFor({ state: 'hidden' })));
      }
      if (count === 1) {
        const out = pages.find((page) => !tables[0].sitters.includes(page));
        await out.getByText('You are out. Stay').waitFor();
        await push(
          link(out, 'Watch')
            .and(out.locator(`[href$="${tables[0].code}"]`))
            .first(),
        );
        await showsMove(out, 0);
      }
      for (const { code, sitters } of tables) {
        if (!sitters.includes(ada)) await playTurn(asMember, code, sitters);
        await resign(pages.findLast((page) => sitters.includes(page)));
      }
    }

    const champion = (page) => page.getByRole('heading', { name: /Ada. is the champion/ }).waitFor();
    await Promise.all(pages.map(champion));
    expect(taps).toBeLessThanOrEqual(5);
    await server.kill();
    await server.start();
    await pages[1].reload();
    await champion(pages[1]);
    expect(await club.get('/results')).toHaveLength(7);
  }, 480_000);

  test('leaves someone who is in the middle of a match there, and tells them of the next', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
    const ben = club.members[1];
    const busy = await ben.create({ seats: ['human', 'easy'] });
    await ben.sit(busy);
    const page = await openAs(open, ben, `/m/${busy}`, PHONE);
    await showsMove(page, 0);
    const [{ code }] = (await club.event(await club.start('knockout'))).matches;
    await page.getByText('Your match is ready').waitFor();
    expect([page.url(), await page.locator('.notice .clock').count()]).toEqual([
      `${server.url}/m/${busy}`,
      0,
    ]);
    await push(page.locator('.notice a'));
    await reaches(page, `/m/${code}`);
  });

  test('leads someone back whose match was called off while they waited in it', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
    const id = await club.start('knockout');
    const page = await openAs(open, club.members[1], '/', PHONE);
    await page.waitForURL(/\/m\//);
    await page.getByText('Cy').first().waitFor();
    await page.waitForFunction(() => Object.values(sessionStorage).join().includes('"pairing"'));
    await club.act(id, { type: 'rule', pairing: 1, verdict: 1 });
    await page.getByText(/Cy.+ won by a walkover/).waitFor();
    await push(page.getByRole('main').getByRole('link', { name: 'Back to the standings' }));
    await page
      .getByRole('log', { name: 'Changes to the event' })
      .getByText(/Walkover for .Cy. against .Ben.\. By .Ada/)
      .waitFor();
  });

  test('has a table that another sits at with one tap, and a shelf that they copy from', async () => {
    const club = await Club.of(server, 'Ada', 'Ben');
    const [ada, ben] = await Promise.all(
      club.members.map((member) => openAs(open, member, `/c/${club.code}`, PHONE)),
    );
    await push(button(ada, 'Open a table'));
    await ada.getByLabel('Game').selectOption({ label: 'Table Tank' });
    await push(button(ada, 'Open it'));
    await button(ada, 'Leave seat').waitFor();
    await push(link(ben, 'Sit down'));
    await Promise.all([ada, ben].map((page) => showsMove(page, 0)));

    await ada.goto(`${server.url}/garage`);
    await ada.getByLabel('Army name').fill('Iron Ducks');
    await until(async () => (await keptItems(ada, 'armies')).some(({ name }) => name === 'Iron Ducks'));
    for (const page of [ada, ben]) await page.goto(`${server.url}/c/${club.code}/shelf`);
    await push(button(ada, 'Share'));
    await push(button(ben, 'Keep a copy'));
    await push(button(ben, 'Kept'));
    expect(await keptItems(ben, 'armies')).toMatchObject([{ name: 'Iron Ducks' }]);
  });

  test('is run by keyboard: chat, an event, a walkover, the record, and removing a member', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy', 'Di');
    // Joining counts as being here for only 45 seconds, and the form ticks those who are here.
    for (const member of club.members.slice(1, 3)) await club.watch(member);
    const page = await openAs(open, club.owner, `/c/${club.code}`);
    const removed = await openAs(open, club.members[3], `/c/${club.code}/members`);
    await reach(page.getByRole('region', { name: 'Chat' }).getByRole('textbox'), null);
    await page.keyboard.type('<b>Hello</b>\n');
    await page.getByRole('log').getByText('<b>Hello</b>').waitFor();
    await reach(button(page, 'Start an event'));
    await reach(page.getByRole('checkbox', { name: 'Ada' }), 'Space');
    await reach(button(page, 'Start'));
    for (const round of [0, 1]) {
      await reach(page.getByRole('button', { name: /Being played/ }));
      await reach(page.getByRole('button', { name: /^Give/ }).first());
      await reach(button(page, 'Do it'));
      await page.getByRole('dialog').getByText('won by a walkover').waitFor();
      await page.keyboard.press('Escape');
      await page
        .getByRole('log', { name: 'Changes to the event' })
        .getByRole('listitem')
        .nth(round)
        .waitFor();
    }
    await reach(link(page, 'Record'));
    await page.getByRole('region', { name: 'Champions' }).getByText('Knockout').waitFor();
    await removed.goto(`${server.url}/c/${club.code}/members`);
    await reach(link(page, 'Members'));
    await reach(page.getByRole('button', { name: /Manage .Di/ }));
    await reach(button(page, 'Remove from the club'));
    await reach(button(page, 'Remove from the club').last());
    await removed.getByText('You are no longer in this club').waitFor();
  });

  test('makes no request while idle, catches up after a restart, and says when it is deleted', async () => {
    const club = await Club.of(server, 'Ada', 'Ben');
    const page = await openAs(open, club.members[1], '/healthz', PHONE);
    await page.clock.install();
    await page.goto(`${server.url}/c/${club.code}`);
    const hears = async (text) => {
      await club.call('POST', '/chat', { text });
      await page.getByRole('log').getByText(text).waitFor();
    };
    await hears('First');
    await page.waitForLoadState('networkidle');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    // Each step is too short for a heartbeat to go unanswered.
    for (let step = 0; step < 20; step++) {
      await page.clock.runFor(2000);
      await club.get('/shelf');
    }
    await hears('Second');
    expect(requests).toEqual([]);

    await server.kill();
    await page.getByText('this page keeps trying').waitFor();
    await server.start();
    await hears('Third');
    await club.call('DELETE', '');
    await page.getByText('it has been deleted').waitFor();
  });

  test('keeps a stranger out of its match until an organiser opens it, and offers no bot in an event', async () => {
    const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
    const [{ code }] = (await club.event(await club.start('knockout'))).matches;
    await club.attend(code);
    const stranger = await open(`${server.url}/m/${code}`, PHONE);
    await stranger.getByText('only its members can open it').waitFor();
    const [ada, ben] = await Promise.all(
      club.members.slice(0, 2).map((member) => openAs(open, member, `/m/${code}`, PHONE)),
    );
    for (const page of [ada, ben]) await push(button(page, 'Menu'));
    await button(ben, 'Resign').waitFor();
    const toggle = (page) => page.getByRole('checkbox', { name: 'Open to people outside the club' });
    expect([await button(ben, 'Let a bot play').count(), await toggle(ben).count()]).toEqual([0, 0]);
    await reach(toggle(ada), 'Space');
    await ben.getByText('Anyone with the link or the code can watch').waitFor();
    await stranger.reload();
    await showsMove(stranger, 0);
    await reach(toggle(ada), 'Space');
    await stranger.getByText('only its members can open it').waitFor();
  });
});
