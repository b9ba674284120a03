import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { Guest, play, startMatch } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove, sitDown, stageBox } from './support/locate';
import { openAsHost, startAgainstScript } from './support/matches';
import { gesture, positionOf, push, reach } from './support/pages';

const server = useServer();

const boardOf = (page) => page.locator('.stage canvas').evaluate((canvas) => canvas.toDataURL());
const aimsAt = (guest) =>
  guest.received.flatMap(({ type, message }) => (type === 'show' && message.aim) || []);
const aimSwitch = (page) => page.getByRole('button', { name: /Show watchers my aim/ });

/** A picture of the board, once two in a row are the same. */
async function stillBoardOf(page) {
  let last = await boardOf(page);
  return until(async () => {
    const before = last;
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    last = await boardOf(page);
    return before === last && last;
  }, 'a still board');
}

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), push(control)]);
  return readFileSync(await download.path());
}

describeWithoutWebGl('watchers', (open) => {
  test.each(GAMES)(
    'see a player of $game line up a move, until that player turns it off',
    async ({ game, loadout }) => {
      const { code, page, rival } = await startAgainstScript(open, server, {
        game,
        loadout,
        hints: true,
        options: { first: 0 },
      });
      while (rival.rules.isSettingUp?.(rival.state)) {
        const { seq } = rival;
        await (rival.seatToAct === undefined ? push(button(page, 'Done')) : rival.move());
        await until(() => rival.seq > seq);
      }
      const tv = await open(`${server.url}/tv/${code}`);
      const fan = await Guest.join(server, code, { show: true });
      await page.getByText('Watchers see your aim').waitFor();
      await showsMove(tv, rival.seq);
      await push(aimSwitch(page));
      await until(() => aimsAt(fan).at(-1)?.piece === undefined);
      const blank = await stillBoardOf(tv);
      await push(aimSwitch(page));
      await push(button(page, 'Hint'));
      await until(() => aimsAt(fan).at(-1)?.intents.length > 0);
      await until(async () => (await boardOf(tv)) !== blank, 'the aim on screen');
      await push(aimSwitch(page));
      await until(async () => (await boardOf(tv)) === blank, 'the aim to go');
    },
  );

  test('see aim that the opponent’s page and big screen never get, and in a public match none until it is turned on', async () => {
    const { code, page: ada } = await openAsHost(open, server, { public: true, options: { first: 0 } });
    const ben = await open('about:blank');
    const frames = [];
    const bensScreen = await ben.context().newPage();
    for (const tab of [ben, bensScreen])
      tab.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
      );
    await ben.goto(`${server.url}/m/${code}`);
    await sitDown(ben, 'Ben');
    await showsMove(ben, 0);
    await bensScreen.goto(`${server.url}/tv/${code}`);
    await showsMove(bensScreen, 0);
    const [fan, page] = [
      await Guest.join(server, code, { show: true }),
      await open(`${server.url}/m/${code}`),
    ];
    await showsMove(page, 0);
    const [blank, bens] = [await stillBoardOf(page), await stillBoardOf(ben)];
    await push(ada.getByRole('button', { name: /^Step/, disabled: false }).first());
    await fan.settle();
    expect([await aimSwitch(ada).getAttribute('aria-pressed'), aimsAt(fan)]).toEqual(['false', []]);
    await reach(aimSwitch(ada));
    await until(async () => (await boardOf(page)) !== blank, 'the aim on screen');
    expect([
      (await boardOf(ben)) === bens,
      frames.some((frame) => frame.includes('snapshot')),
      frames.some((frame) => frame.includes('intents')),
    ]).toEqual([true, true, false]);
  });

  test('react, mute reactions, see the chances, and see what a commentator draws', async () => {
    const { code, page: host } = await startAgainstScript(open, server);
    const fan = await open(`${server.url}/m/${code}`, PHONE);
    await button(host, 'Menu').click();
    await button(host, 'Commentator').click();
    const tv = await open(`${server.url}/tv/${code}`);
    await showsMove(tv, 0);
    await until(
      async () => (await push(button(fan, 'Love it')), tv.locator('.floating [data-reaction=love]').count()),
    );
    await reach(tv.getByLabel('Reactions'), 'Space');
    expect(await tv.locator('.floating').count()).toBe(0);
    await reach(tv.getByLabel('Each side’s chances'), 'Space');
    await tv.getByRole('img', { name: /Ada. \d+% · .Ben. \d+%/ }).waitFor();

    await push(button(fan, 'Draw for the watchers'));
    const { x, y, width, height } = await stageBox(fan);
    const finger = await gesture(fan, { x: x + width * 0.3, y: y + height / 2 });
    await finger.moveTo({ x: x + width * 0.7, y: y + height / 2 });
    await finger.lift();
    await tv.locator('.drawings .arrow').waitFor({ state: 'attached' });
    await until(
      async () => (await fan.locator('.pointing').press('Enter'), tv.locator('.drawings .ring').count()),
    );
    expect(await host.locator('.drawings g, .floating').count()).toBe(0);
    await until(
      async () => (await push(button(fan, 'Wipe')), (await tv.locator('.drawings g').count()) === 0),
    );
  });
});

describeWithoutWebGl('moments', (open) => {
  let code, last;
  beforeAll(async () => {
    const match = await startMatch(server, { preset: 'standard', options: { map: 'matchbox', revivals: 0 } });
    match.ada.strength = 'normal';
    await play(match.players);
    [code, last] = [match.code, await positionOf(server, match.code)];
  });

  test('a kill gives a link that plays it, and a GIF whose last frame has the winner where they stopped and the loser gone', async () => {
    const page = await open(`${server.url}/m/${code}`, { viewport: { width: 1280, height: 800 } });
    await reach(page.locator('.moves').getByRole('button', { name: 'Share this' }).first());
    const gif = new GifReader(await saved(page, button(page, 'Save the GIF')));
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    const { board, players } = last.state;
    const [width, height] = [board[0].length + 1, board.length + 1];
    const cellPixels = Math.min(480 / width, 400 / height);
    /** Which seat's colour there is much of on a cell. */
    const seatOn = ({ x, y }) => {
      const counts = [0, 0];
      const [left, top] = [
        240 + (x + 0.5 - width / 2) * cellPixels,
        200 + (y + 0.5 - height / 2) * cellPixels,
      ].map(Math.round);
      for (let row = top; row < top + cellPixels; row++)
        for (let column = left; column < left + cellPixels; column++) {
          const [red, green, blue] = pixels.subarray(4 * (row * gif.width + column));
          if (red > green + 110) counts[0]++;
          if (blue > red + 110) counts[1]++;
        }
      return counts.findIndex((count) => count > cellPixels ** 2 / 10);
    };
    const { winner } = last.outcome;
    const cells = [
      players[winner].cell,
      last.entries.at(-1).events.findLast(({ type }) => type === 'destroyed').cell,
    ];
    gif.decodeAndBlitFrameRGBA(0, pixels);
    expect(cells.map(seatOn)).toEqual([-1, 1 - winner]);
    for (let frame = 1; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
    expect([cells.map(seatOn), gif.loopCount(), gif.numFrames() > 10]).toEqual([[winner, -1], 0, true]);

    await page.goto(await page.getByLabel('Link to this moment').inputValue());
    for (const seq of [last.seq - 1, last.seq, last.seq - 1]) await showsMove(page, seq);
    await page.goto(`${server.url}/m/${code}/moments/${last.seq + 1}`);
    await page.getByText('no such move').waitFor();
  });

  test('a finished match has a picture, a reel that ends on its result, and a preview that says who won', async () => {
    const [winner, loser] = last.outcome.winner === 0 ? ['Ada', 'Ben'] : ['Ben', 'Ada'];
    expect((await server.request(`/m/${code}/highlights`)).text).toContain(
      `content="\u2068${winner}\u2069 beat \u2068${loser}\u2069 at Table Tank"`,
    );
    const page = await open(`${server.url}/m/${code}`, PHONE);
    await push(button(page, 'Share'));
    expect(PNG.sync.read(await saved(page, button(page, 'Save the picture')))).toMatchObject({
      width: 1200,
      height: 630,
    });
    await page.context().clock.install();
    await push(page.getByRole('link', { name: 'Watch' }));
    await page.getByText(/^1 of \d$/).waitFor();
    await until(() =>
      page
        .context()
        .clock.fastForward(2000)
        .then(() => button(page, 'Play it again').count()),
    );
    await page.getByRole('heading', { name: new RegExp(`${winner}. wins`) }).waitFor();
  });
});
