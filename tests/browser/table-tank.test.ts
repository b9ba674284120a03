import { legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { useServer } from '../../server/test/support/server';
import { describeInBrowser, describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { boardPoint, button, openOwnSetup, showsMove, sitDown } from './support/locate';
import { colourAt, positionOf, tap } from './support/pages';
import { confirmButton, planTurn, playTurn } from './support/table-tank';

const server = useServer();

async function soloDevice(open, options, device = {}) {
  const { code } = await server.createMatch({ options });
  const page = await open(`${server.url}/m/${code}`, device);
  // A newcomer's gesture would lie over the board.
  await page.evaluate(() =>
    localStorage.setItem('tabletop-tanks:games-met', '{"version":1,"value":["table-tank"]}'),
  );
  await page.reload();
  await sitDown(page, 'Ada');
  await page.getByText('Add a player on this device').click();
  await page.getByLabel('Their name').fill('Ben');
  await button(page, 'Sit down').click();
  await showsMove(page, 0);
  return { code, page };
}

describeWithoutWebGl('Table Tank', (open) => {
  test.each([
    ['easy', 0],
    ['normal', 1],
  ])(
    'against a bot that is %s, the risks take %i peeks, and a reload gives none back',
    async (level, peeks) => {
      const { code } = await server.createMatch({
        seats: ['human', level],
        preset: 'standard',
        options: { first: 0 },
      });
      const page = await open(`${server.url}/m/${code}`);
      await sitDown(page, 'Ada');
      await button(page, 'Undo').waitFor();
      const legend = page.getByText('The fuller a stop’s dial');
      expect([await legend.count(), await button(page, 'Peek at the risks, 3 left').count()]).toEqual([
        1 - peeks,
        peeks,
      ]);
      await page.keyboard.press('p');
      await legend.waitFor();
      await page.reload();
      await legend.waitFor();
      expect(await button(page, 'Peek at the risks, 2 left').count()).toBe(peeks);
    },
  );

  test('two players finish a match while a third watches, through a killed server, and all follow the rematch', async () => {
    const ada = await open(server.url);
    await ada.getByRole('link', { name: 'Set up: Table Tank' }).click();
    await openOwnSetup(ada);
    await ada.getByLabel('Your name').fill('Ada');
    await ada.getByRole('button', { name: 'Back Garden' }).click();
    await button(ada, 'Revivals: less').click();
    await ada.route('**/api/matches', async (route) => {
      const response = await route.fetch();
      server.fixSeed((await response.json()).code, '07');
      await route.fulfill({ response });
    });
    await button(ada, 'Create match').click();
    const link = await ada.getByRole('textbox', { name: 'Invite link' }).inputValue();
    const code = await ada.locator('.code').innerText();
    await ada.getByRole('img', { name: 'QR code' }).waitFor();

    const ben = await open(link, PHONE);
    await sitDown(ben, 'Ben');
    const spectator = await open(server.url);
    await spectator.getByLabel('Have a code?').fill(code.toLowerCase());
    await button(spectator, 'Join').click();
    const pages = [ada, ben, spectator];
    await Promise.all(pages.map((page) => showsMove(page, 0)));
    let reloads = 0;
    for (const page of pages) page.on('load', () => reloads++);

    let position;
    do position = await playTurn(server, code, pages);
    while (position.state.players.every(({ revivals }) => revivals > 0));
    expect(position.outcome).toBeNull();
    await server.kill('SIGKILL');
    await Promise.all(pages.map((page) => page.getByText('Reconnecting').waitFor()));
    await server.start();
    while (!position.outcome) position = await playTurn(server, code, pages);

    const { winner } = position.outcome;
    await pages[winner].getByRole('heading', { name: 'You win!' }).waitFor();
    await spectator.getByRole('heading', { name: new RegExp(`${['Ada', 'Ben'][winner]}. wins`) }).waitFor();
    await spectator
      .locator('.moves li')
      .nth(position.seq - 1)
      .waitFor();

    await button(ada, 'Rematch').click();
    await button(ben, 'Accept rematch').click();
    await Promise.all(pages.map((page) => showsMove(page, 0)));
    expect(new Set(pages.map((page) => page.url())).size).toBe(1);
    expect([spectator.url().endsWith(code), reloads]).toEqual([false, 0]);
  });

  test('a fatal stop is warned of, and nothing is sent until it is confirmed', async () => {
    const map = '1...\n~~~~\n~~~~\n...2\nnpc c1 level 1 facing west\nnpc b4 level 1 facing east';
    const { code, page } = await soloDevice(
      open,
      { map, mayEndOnStart: true, die: 3 },
      { reducedMotion: 'no-preference' },
    );
    let position = await positionOf(server, code);
    while (position.state.steps === 2) position = await playTurn(server, code, [page, page]);
    const { x, y } = legalDestinations(position.state)[0].cell;
    const pickIt = async () => tap(page, await boardPoint(page, position.state, { x: x + 0.5, y: y + 0.5 }));
    await button(page, 'Undo').waitFor();
    await pickIt();
    await page.getByText('Stop here and the NPC destroys you').waitFor();
    await button(page, 'Start over').click();
    expect((await positionOf(server, code)).seq).toBe(position.seq);
    await pickIt();
    await button(page, 'Go anyway').click();
    await page
      .locator('.moves')
      .getByText(/fires first! .* is destroyed/)
      .waitFor();
  });

  test('a tap on the top of a tall model picks it, and a stop behind a wall keeps its taps', async () => {
    const board = { board: Array(4).fill('.....') };
    const page = await open(`${server.url}/learn/table-tank/range`, PHONE);
    await button(page, 'Undo').waitFor();
    // The enemy stands on e2, and its gun reaches over e1.
    await tap(page, await boardPoint(page, board, { x: 4.5, y: 0.92 }));
    await page.getByText(/Your shot destroys/).waitFor();

    // The bricks stand on row 2, and their tops cover the near edge of the stops on row 1.
    const { code, page: match } = await soloDevice(
      open,
      { map: '1.~~\n##~~\n~~~~\n2.~~', first: 0, mayEndOnStart: true },
      PHONE,
    );
    const { state } = await positionOf(server, code);
    const [{ cell }] = legalDestinations(state);
    await tap(match, await boardPoint(match, state, { x: cell.x + 0.5, y: 0.93 }));
    await confirmButton(match).waitFor();
  });

  test.each([
    [740, 280],
    [568, 320],
    [360, 560],
  ])(
    'at %s × %s the board is large enough to use, and a move is confirmed by Enter after a click',
    async (width, height) => {
      const { code, page } = await soloDevice(open, {}, { viewport: { width, height } });
      await planTurn(page, await positionOf(server, code));
      await confirmButton(page).scrollIntoViewIfNeeded();
      const [board, confirm] = [
        await page.locator('.stage').boundingBox(),
        await confirmButton(page).boundingBox(),
      ];
      expect(Math.min(board.width, board.height)).toBeGreaterThan(220);
      expect(confirm.y + confirm.height).toBeLessThanOrEqual(height);
      await page.keyboard.press('Enter');
      await showsMove(page, 1);
    },
  );
});

describeInBrowser('the picture of Table Tank', (open) => {
  test.each([1, 1.5, 2, 3])(
    'at pixel ratio %s and after a resize, a tap lands where the board is drawn',
    async (deviceScaleFactor) => {
      // Each tank can only shuttle along its own two cells, with water beyond them.
      const { code, page } = await soloDevice(
        open,
        { map: '1.~~\n~~~~\n~~~~\n2.~~' },
        { ...PHONE, deviceScaleFactor },
      );
      const { state } = await positionOf(server, code);
      const { x, y } = legalDestinations(state)[0].cell;
      const edge = y === 0 ? { y: 1, inward: -1 } : { y: 3, inward: 1 };
      for (const size of [PHONE.viewport, { width: 700, height: 420 }]) {
        await page.setViewportSize(size);
        await page.waitForFunction(
          () =>
            Math.abs(
              document.querySelector('.stage canvas').width / Math.min(devicePixelRatio, 2) -
                document.querySelector('.stage').clientWidth,
            ) < 2,
        );
        const near = (cells) => boardPoint(page, state, { x: x + 0.5, y: edge.y + edge.inward * cells });
        const { red, blue } = await colourAt(page, await near(-0.25));
        expect(blue).toBeGreaterThan(red + 60);

        await tap(page, await near(-0.03));
        expect(await confirmButton(page).count()).toBe(0);
        await tap(page, await near(0.03));
        await button(page, 'Start over').click();
      }
    },
  );
});

describeInBrowser(
  'with WebGL off',
  (open) => {
    test('the board is drawn and a match is played', async () => {
      const { code } = await server.createMatch({ options: { map: 'millpond' } });
      const pages = [];
      for (const name of ['Ada', 'Ben']) {
        pages.push(await open(`${server.url}/m/${code}`));
        await sitDown(pages.at(-1), name);
        await pages.at(-1).locator('.table-seat, .player').getByText(name).waitFor();
      }
      expect(await pages[0].evaluate(() => document.createElement('canvas').getContext('webgl'))).toBeNull();
      await playTurn(server, code, pages);
      const { state, seq } = await playTurn(server, code, pages);
      const pond = await colourAt(pages[0], await boardPoint(pages[0], state, { x: 3.1, y: 3.45 }));
      expect([seq, pond.blue > pond.red + 60]).toEqual([2, true]);
    });
  },
  ['--disable-3d-apis', '--disable-gpu'],
);
