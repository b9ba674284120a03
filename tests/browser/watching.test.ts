import { readFileSync } from 'node:fs';
import { MAX_REPLAY_BYTES } from '@tabletop-tanks/shared/files/replay-file';
import { play, startMatch } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeInBrowser } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove } from './support/locate';

const server = useServer({ BOT_PACE_MS: '450' });
const fixture = (game) => readFileSync(`server/test/fixtures/${game}.v1.replay.json`, 'utf8');

/** A number stands for that many spaces, which are slow to send to the page. */
function drop(page, text) {
  return page.evaluate((given) => {
    const content = typeof given === 'number' ? ' '.repeat(given) : given;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'match.replay.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

describeInBrowser('watching', (open) => {
  test('a page that shows one match after another frees what each drew with', async () => {
    const page = await open('about:blank');
    await page.addInitScript(() => {
      const { createBuffer, deleteBuffer } = WebGL2RenderingContext.prototype;
      window.buffers = new Set();
      WebGL2RenderingContext.prototype.createBuffer = function () {
        const buffer = createBuffer.call(this);
        window.buffers.add(buffer);
        return buffer;
      };
      WebGL2RenderingContext.prototype.deleteBuffer = function (buffer) {
        window.buffers.delete(buffer);
        deleteBuffer.call(this, buffer);
      };
    });
    await page.goto(`${server.url}/learn/table-tank`);
    const counts = [];
    for (let visit = 0; visit < 4; visit++) {
      await page.locator('.lessons a').first().click();
      await showsMove(page, 0);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      await page.goBack();
      await page.locator('.lessons').waitFor();
      counts.push(await page.evaluate(() => window.buffers.size));
    }
    expect([counts[1] > 0, counts[3]]).toEqual([true, counts[1]]);
  });

  test('the TV follows a public match, and moves on when it ends', async () => {
    const tv = await open(`${server.url}/tv`);
    await tv.getByText('Nobody is playing in public').waitFor();
    const first = await startMatch(server, { public: true });
    await play(first.players, 2);
    await showsMove(tv, 2);
    const second = await startMatch(server, { public: true, game: 'pencil-battle' }, 'stub');
    first.ada.send('resign', { seat: 0 });
    await tv.getByRole('heading', { name: /Ben. wins/ }).waitFor();
    await tv.locator(`a[href$="${second.code}"]`).waitFor();
    await showsMove(tv, 0);
    second.ada.send('resign', { seat: 0 });
  });

  test('the live list shows the board, the players and the audience, keeps up, and hides private matches', async () => {
    const [shown, hidden] = [await startMatch(server, { public: true }), await startMatch(server)];
    const page = await open(server.url);
    const card = page.locator('.match-card', { has: page.locator(`a[href$="${shown.code}"]`) });
    const picture = () =>
      card.locator('canvas').evaluate((canvas) => (canvas.width === 240 ? canvas.toDataURL() : null));
    await card.getByText('Move 0 · 0 watching').waitFor();
    const before = await until(picture);
    expect(await card.innerText()).toMatch(/Table Tank[^]*Ada[^]*Ben/);

    const bare = await open(`${server.url}/embed/${shown.code}`);
    await play(shown.players, 2);
    await showsMove(bare, 2);
    await card.getByText('Move 2 · 1 watching').waitFor();
    await until(async () => (await picture()) !== before, 'a new picture');
    expect([
      await page.locator(`a[href$="${hidden.code}"]`).count(),
      await bare.locator('button:visible, a:visible').count(),
    ]).toEqual([0, 0]);
  });

  test('“Watch two bots” starts a match at once', async () => {
    const page = await open(server.url);
    await button(page, 'Watch two bots').click();
    await page.locator('.moves li').nth(1).waitFor();
  });

  test('a spectator steps back while play goes on, and jumps to live', async () => {
    const { code, players } = await startMatch(server);
    await play(players, 4);
    const page = await open(`${server.url}/m/${code}`, PHONE);
    await showsMove(page, 4);
    await page.locator('.watcher-bar').waitFor();
    await button(page, 'Menu').click();
    await page.locator('dialog button:enabled', { hasText: 'One move back' }).click();
    await page.locator('input[type=range][max="4"]').waitFor();
    await button(page, 'One move back').click();
    await showsMove(page, 2);
    await play(players, 2);
    await page.locator('input[type=range][max="6"]').waitFor();
    await showsMove(page, 2);
    await button(page, 'Live').click();
    await showsMove(page, 6);
    await play(players, 1);
    await showsMove(page, 7);
  });

  test('a finished match plays back, links to a move, sums up, checks its dice and downloads', async () => {
    const { code, ada, players } = await startMatch(server);
    await play(players, 8);
    ada.send('resign', { seat: 0 });
    await until(() => ada.outcome);
    const page = await open(`${server.url}/m/${code}?move=3`);
    await showsMove(page, 3);
    await button(page, 'One move on').click();
    await showsMove(page, 4);
    await button(page, 'Menu').click();
    await page.getByText('More links').click();
    expect(await page.getByRole('textbox', { name: 'Link to move 4' }).inputValue()).toBe(
      `${server.url}/m/${code}?move=4`,
    );
    await button(page, 'Close').click();
    await page.getByRole('slider').fill('1');
    await showsMove(page, 1);

    await page.clock.install();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    const playFor = async (milliseconds) => {
      await button(page, 'Play').dispatchEvent('click');
      await page.clock.runFor(milliseconds);
      await button(page, 'Pause').dispatchEvent('click');
      await page.clock.runFor(5000);
    };
    await playFor(1500);
    await showsMove(page, 3);
    await button(page, 'Speed: 1×').dispatchEvent('click');
    await playFor(1350);
    await showsMove(page, 7);
    await page.clock.resume();
    await button(page, 'Play').click();
    await page.getByRole('heading', { name: /Ben. wins/ }).waitFor();

    await button(page, 'Summary').click();
    expect(await page.getByRole('list', { name: 'Luck' }).innerText()).toMatch(/Ada.*luck[^]*Ben.*luck/);
    await page.getByText('The figures').click();
    expect(await page.getByRole('row', { name: /^Pips rolled/ }).innerText()).toMatch(
      /(\d+\s+14 expected\s*){2}/,
    );
    await button(page, 'Check the dice').click();
    await page.getByText('all 9 entries are as the dice and the rules give').waitFor();
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the replay').click(),
    ]);
    expect(JSON.parse(readFileSync(await saved.path(), 'utf8'))).toEqual(
      await server.get(`/api/matches/${code}/replay`),
    );
  });

  test.each(['table-tank', 'pencil-battle', 'tank-wars'])(
    'a %s replay file dropped on the page plays, with its animations, and verifies',
    async (game) => {
      const page = await open(server.url, { reducedMotion: 'no-preference' });
      await page.getByRole('heading', { name: 'Public matches' }).waitFor();
      const { entries } = JSON.parse(fixture(game));
      await until(async () => (await drop(page, fixture(game)), page.url().endsWith('/replay')));
      await showsMove(page, 0);
      await page.getByRole('slider').fill(String(entries.length - 3));
      await button(page, 'Play').click();
      await showsMove(page, entries.length);
      await button(page, 'Summary').click();
      await button(page, 'Check the dice').click();
      await page.getByText(`all ${entries.length} entries are as the dice`).waitFor();
    },
  );

  test('a bad replay file gets its cause, and one of other rules still plays', async () => {
    const page = await open(`${server.url}/replay`);
    const good = fixture('table-tank');
    await page.getByRole('heading', { name: 'Open a replay' }).waitFor();
    const cases = [
      [good.slice(0, 5000), 'may be cut short'],
      [good.replace('"version":1', '"version":9'), 'format version 9'],
      [MAX_REPLAY_BYTES + 1, 'larger than'],
      [
        good.replace('"seq":5,"seat":0', '"seq":5,"seat":1').replace('"seq":6,"seat":0', '"seq":6,"seat":1'),
        'differs: It is not your turn',
      ],
      [good.replaceAll('"rulesVersion":1', '"rulesVersion":2'), 'cannot be judged again'],
    ];
    for (const [text, cause] of cases) {
      await drop(page, text);
      await page.getByRole('alert').getByText(cause).waitFor();
    }
    await button(page, 'One move on').click();
    await showsMove(page, 1);
  });
});
