import { once } from 'node:events';
import { createServer } from 'node:http';
import { Club, NAMES } from '../../server/test/support/club';
import { Guest, play, startMatch, tokenOf } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { TELEVISION, unreadableOn } from './support/big-screen';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove } from './support/locate';
import { startAgainstScript } from './support/matches';
import { colourAt, positionOf, push, scan } from './support/pages';
import { openAs } from './support/players';

const server = useServer({ PLAYER_REQUESTS_PER_MINUTE: '100000' });

const qrOn = (page) => scan(page.getByRole('img', { name: 'QR code' }));
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

/** Runs in the page. Keeps what the screen says now and after every change. */
function recordBroadcast() {
  const textOf = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.textContent).join();
  const record = () =>
    (window.broadcast ??= []).push({
      caption: textOf('.commentary'),
      score: textOf('.score-bug b'),
      hasClock: textOf('[role=timer]') !== '',
      isReplay: textOf('.replay-sign') !== '',
    });
  new MutationObserver(record).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  record();
}

describeWithoutWebGl('the big screen', (open) => {
  test.each(GAMES)(
    'shows a private match of $game from its lobby to its result, and on to the rematch',
    async ({ game, loadout }) => {
      const { code } = await server.createMatch({ game, clock: { secondsPerTurn: 600 } });
      const tv = await open(`${server.url}/tv/${code}`, TELEVISION);
      const ada = await Guest.sit(server, code, 'Ada', { loadout });
      await tv
        .getByRole('listitem')
        .filter({ hasText: /Ada.*Ready/ })
        .waitFor();
      expect([await qrOn(tv), await unreadableOn(tv)]).toEqual([`${server.url}/m/${code}`, []]);

      const players = [ada, await Guest.sit(server, code, 'Ben', { loadout })];
      await play(players, 4);
      await showsMove(tv, 4);
      await heading(tv, new RegExp(`${ada.seatToAct === undefined ? 'Ben' : 'Ada'}. to play`));
      await tv.getByRole('timer').waitFor();
      expect(await tv.locator('main').innerText()).toMatch(/Round [1-3]/);
      expect([await tv.locator('.commentary').innerText(), await unreadableOn(tv)]).toEqual([
        expect.stringMatching(/\w+ \w+/),
        [],
      ]);

      players[1].send('resign', { seat: 1 });
      await heading(tv, /Ada. wins/);
      expect(await unreadableOn(tv)).toEqual([]);
      for (const player of players) player.send('rematch');
      await tv.waitForURL(`${server.url}/tv/${await until(() => ada.roomState.rematchCode)}`);
    },
  );

  test('keeps the screen awake, frames a kill, tells of it only once it is seen, and plays it again', async () => {
    const startTheSame = async () => {
      const match = await startMatch(server, {
        preset: 'standard',
        options: { map: 'matchbox' },
        clock: { secondsPerTurn: 600 },
      });
      match.ada.strength = 'normal';
      return match;
    };
    const rehearsal = await startTheSame();
    await play(rehearsal.players);
    const { entries } = await positionOf(server, rehearsal.code);
    const beforeKill = entries.findIndex(({ events }) => events.some(({ type }) => type === 'destroyed'));
    const { code, ada, players } = await startTheSame();
    await play(players, beforeKill);
    const tv = await open('about:blank', { reducedMotion: 'no-preference' });
    await tv.addInitScript(() => (WakeLock.prototype.request = async () => void (window.isAwake = true)));
    await tv.goto(`${server.url}/tv/${code}`);
    await showsMove(tv, beforeKill);
    await tv.getByRole('timer').waitFor();
    await tv.evaluate(recordBroadcast);
    await play(players, 2);
    await showsMove(tv, ada.seq);
    expect([ada.outcome, await tv.evaluate(() => window.isAwake)]).toEqual([null, true]);

    const [waiting, ...frames] = await tv.evaluate(() => window.broadcast);
    const start = frames.findIndex(({ caption }) => caption.endsWith('attacks…'));
    const replay = frames.findIndex(({ isReplay }) => isReplay);
    const killer = ['Ada', 'Ben'][entries[beforeKill].seat];
    const announced = { caption: expect.stringMatching(`${killer}. attacks…`), hasClock: false };
    expect(frames[start]).toMatchObject({ ...announced, score: waiting.score });
    const told = frames.findIndex(({ caption }) => caption === frames[replay].caption);
    for (const frame of frames.slice(start, told)) expect(frame).toMatchObject(announced);
    expect(frames[told]).toMatchObject({ caption: expect.stringMatching(/^[^…]+$/), isReplay: false });
    expect(frames[told].score).not.toBe(waiting.score);
    expect(frames.at(-1).score).not.toBe(waiting.score);

    await tv.goto(`${server.url}/m/${code}/moments/${beforeKill + 1}`);
    await tv.locator('.stage[data-seq]').waitFor();
    await tv.evaluate(recordBroadcast);
    await showsMove(tv, beforeKill + 1);
    await showsMove(tv, beforeKill);
    const captions = await tv.evaluate(() => window.broadcast.map(({ caption }) => caption));
    expect(new Set(captions)).toEqual(new Set(['', frames[start].caption, frames[replay].caption]));
  });

  test('keeps the whole board beside the score and captions, and ends with whole names', async () => {
    const { code } = await server.createMatch({ options: { first: 1 } });
    const names = ['Maximiliana Fernández de la Vega', 'Maximiliana Fernández de la Cruz'];
    const players = [];
    for (const [seat, name] of names.entries())
      players.push(await Guest.sit(server, code, NAMES[seat], { name }));
    const tv = await open(`${server.url}/tv/${code}`, { reducedMotion: 'no-preference' });
    await showsMove(tv, 0);
    const isZoomed = () => tv.locator('.stage canvas').evaluate((canvas) => canvas.__zoom.k > 1);
    // The second seat starts in the bottom row, and has rolled a four.
    const route = ['north', 'south', 'north', 'west'];
    players[1].send('act', { seq: 0, intent: { type: 'drive', route, face: 'north' } });
    await showsMove(tv, 1);
    await heading(tv, /de la Vega. to play/);
    // A caption overshoots its place as it pops in.
    await tv.waitForFunction(() =>
      ['.commentary', '.up-next'].every((part) => document.querySelector(part).getAnimations().length === 0),
    );
    const [board, ...graphics] = await Promise.all(
      ['.stage', '.score-bug', '.commentary', '.up-next'].map((part) => tv.locator(part).boundingBox()),
    );
    expect([await isZoomed(), board.height]).toEqual([false, tv.viewportSize().height]);
    expect(board.width).toBeGreaterThan(0.75 * tv.viewportSize().width);
    for (const { x } of graphics) expect(x).toBeGreaterThanOrEqual(board.x + board.width);

    players[1].send('resign', { seat: 1 });
    await heading(tv, /de la Vega. wins/);
    const cutShort = await tv
      .locator('.score-bug li > strong, .winners > *')
      .evaluateAll((all) => all.filter((text) => text.scrollWidth > text.clientWidth).length);
    expect(cutShort).toBe(0);
  });

  test('shows a closed match to its own players’ browsers alone, on every page', async () => {
    const { code, page, rival } = await startAgainstScript(open, server, { options: { first: 1 } });
    await rival.move();
    await button(page, 'Menu').click();
    await page.getByRole('checkbox', { name: /^Close/ }).click();
    await until(() => rival.roomState.closedToSpectators);
    const stranger = await open('about:blank');
    for (const path of [`tv/${code}`, `embed/${code}`, `m/${code}/highlights`, `m/${code}/moments/1`]) {
      await stranger.goto(`${server.url}/${path}`);
      await stranger.getByText(/closed this match/).waitFor();
      expect(await stranger.content()).not.toMatch(/Ada|Ben/);
    }
    await page.goto(`${server.url}/tv/${code}`);
    await showsMove(page, 1);
    await page.goto(`${server.url}/embed/${code}`);
    await page.getByText(/closed this match/).waitFor();
    const own = await Guest.join(server, code, { token: tokenOf('Ben'), watchOnly: true, ownScreen: true });
    expect(own.seats).toEqual([]);
  });

  test('is framed by a page of another origin, whose ground shows through, and keeps its delay', async () => {
    // This is the game that paints a desk round its board.
    const { game, loadout } = GAMES.find((each) => each.game === 'pencil-battle');
    const { code, players } = await startMatch(server, { game }, loadout);
    const site = createServer((_request, response) =>
      response
        .setHeader('Content-Type', 'text/html')
        .end(
          `<body style="margin:0;background:#f0f"><iframe style="border:0" width="900" height="640" src="${server.url}/embed/${code}?transparent&delay=600"></iframe>`,
        ),
    ).listen(0, '127.0.0.1');
    await once(site, 'listening');
    try {
      const page = await open('about:blank');
      await page.context().clock.install();
      await page.addInitScript(() => {
        const set = window.setTimeout;
        window.held = [];
        window.setTimeout = (run, wait, ...rest) => {
          if (wait === 600_000) window.held.push(...Object.keys(rest[0] ?? {}));
          return set(run, wait, ...rest);
        };
      });
      await page.goto(`http://127.0.0.1:${site.address().port}`);
      const frame = page.frameLocator('iframe');
      await frame.getByText('after its delay of 600 seconds').waitFor();
      // The delay runs from when the position and the room's state reach the page.
      await until(() =>
        frame
          .locator('body')
          .evaluate(() => ['state', 'spectators'].every((key) => window.held.includes(key))),
      );
      const pass = async (seconds, seq) => {
        await page.context().clock.fastForward(seconds * 1000);
        await frame.locator(`.stage[data-seq="${seq}"] canvas`).waitFor();
      };
      await page.context().clock.fastForward(300_000);
      await play(players, 1);
      await pass(301, 0);
      await until(() =>
        page
          .context()
          .clock.fastForward(300_000)
          .then(() => frame.locator('.stage[data-seq="1"]').count()),
      );
      expect([await colourAt(page, { x: 3, y: 500 }), await frame.locator('button, a').count()]).toEqual([
        { red: 255, green: 0, blue: 255 },
        0,
      ]);
    } finally {
      site.close();
    }
  });

  test('of a club starts by a code, and shows the invitation, four tables, the bracket and the champion', async () => {
    const club = await Club.of(server, ...NAMES);
    const tv = await open(`${server.url}/c/${club.code}/tv`, TELEVISION);
    const code = await tv.locator('.screen-code').innerText();
    expect(await tv.content()).not.toContain('Thursday');
    const phone = await openAs(open, club.members[1], `/c/${club.code}`, PHONE);
    await push(button(phone, 'Put it on a television'));
    await phone.getByLabel('The television’s code').fill(code);
    await push(button(phone, 'Start'));
    await phone.getByText('It is on').waitFor();
    // Ben is here only while his page is open.
    await tv.getByRole('list', { name: 'Here now' }).getByText('Ben').waitFor();
    expect([await qrOn(tv), await unreadableOn(tv)]).toEqual([`${server.url}/c/${club.code}`, []]);
    await phone.close();

    await club.start('knockout');
    for (const [count, round] of [
      [4, 'Quarter-finals'],
      [2, 'Semi-finals'],
      [1, 'Final'],
    ]) {
      await tv.getByRole('heading', { name: round, exact: true }).waitFor();
      expect(await unreadableOn(tv)).toEqual([]);
      const { matches } = await club.get();
      for (const match of matches) await club.attend(match.code);
      await until(
        async () => (await tv.locator('.stage[data-seq] canvas').count()) === count,
        `${count} tables`,
      );
      expect(await tv.locator('.tables > [data-shape~=low]').count()).toBe(count === 4 ? 4 : 0);
      expect(await unreadableOn(tv)).toEqual([]);
      for (const match of matches)
        await club.decide(
          match.code,
          club.members.find(({ id }) => match.players.includes(id)),
        );
      await heading(tv, /Ada. wins/);
    }
    await heading(tv, /Ada. is the champion/);
    expect([await unreadableOn(tv), (await club.get()).members.length]).toEqual([[], 8]);
  });
});
