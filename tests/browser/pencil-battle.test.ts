import { readFileSync } from 'node:fs';
import { campaign } from '@tabletop-tanks/shared/games/pencil-battle/solo/missions';
import { advance, distance } from '@tabletop-tanks/shared/geometry/point';
import { PNG } from 'pngjs';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeInBrowser, describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, pagePoint, showsMove, sitDown } from './support/locate';
import { colourAt, gesture, positionOf, tap } from './support/pages';
import { aimFlick, playFlick, pullFor } from './support/pencil-battle';

const server = useServer();
const SHOT = { type: 'shoot', tank: 0, direction: 0, power: 0.5 };

async function join(open, code, name, device) {
  const page = await open(`${server.url}/m/${code}`, device);
  await sitDown(page, name);
  await page
    .getByRole('button', { name: /Standard|Long and soft/ })
    .first()
    .click();
  return page;
}

/** Ada, on the page, has placed one tank at `spot`, and it is her go. Ben defends from a script. */
async function duel(open, device, spot = { x: 31, y: 108 }, enemy = { x: 270, y: 200 }) {
  const { code } = await server.createMatch({
    game: 'pencil-battle',
    options: { map: 'clean-sheet', tanks: [1, 1], defender: 1 },
  });
  const ben = await Guest.sit(server, code, 'Ben', { seat: 1, loadout: 'long' });
  const page = await join(open, code, 'Ada', device);
  await until(() => ben.state);
  ben.send('act', { seq: 0, intent: { type: 'place', tanks: [enemy] } });
  await button(page, 'Done').waitFor();
  const hand = await gesture(page, await pagePoint(page, { x: 31, y: 108 }));
  await hand.moveTo(await pagePoint(page, spot));
  await hand.lift();
  await button(page, 'Done').click();
  await showsMove(page, 2);
  const { state } = await positionOf(server, code);
  const pass = async () => {
    await until(() => ben.seatToAct === 1);
    ben.send('act', { seq: ben.seq, intent: { ...SHOT, power: 0 } });
    await button(page, 'Shoot').waitFor();
  };
  return { page, state, pass, ben, position: () => positionOf(server, code) };
}
const OWN_SHOT = { ...SHOT, tank: 1 };

describeWithoutWebGl('Pencil Battle', (open) => {
  test('a mouse and a thumb finish a match by dragging while a spectator watches, and the page is saved', async () => {
    const { code } = await server.createMatch({
      game: 'pencil-battle',
      options: { tanks: [2, 2], pace: 'all' },
    });
    const pages = [
      await join(open, code, 'Ada'),
      await join(open, code, 'Ben', PHONE),
      await open(`${server.url}/m/${code}`),
    ];
    await showsMove(pages[2], 0);
    let position;
    do {
      position = await playFlick(server, code, pages);
      const { intent, entries } = position;
      const sent = entries.at(-1).intent;
      expect([sent.type, sent.tank]).toEqual([intent.type, intent.tank]);
      if (intent.type !== 'place')
        expect(
          distance(
            ...[sent, intent].map(({ direction, power }) => advance({ x: 0, y: 0 }, direction, power)),
          ),
        ).toBeLessThan(0.02);
    } while (!position.outcome);

    await pages[position.outcome.winner].getByRole('heading', { name: 'You win!' }).waitFor();
    await showsMove(pages[2], position.seq);
    const [saved] = await Promise.all([
      pages[2].waitForEvent('download'),
      button(pages[2], 'Save the page as a picture').click(),
    ]);
    const { width, height, data } = PNG.sync.read(readFileSync(await saved.path()));
    const { x, y } = position.state.marks.at(-1).line[1];
    expect([width, height]).toEqual([2790, 2160]);
    expect(data[(Math.round(y * 10) * width + Math.round(x * 10)) * 4]).toBeLessThan(200);
  });

  test('a preset starts a match against a bot in one click', async () => {
    const page = await open(`${server.url}/new/pencil-battle`, PHONE);
    await page
      .getByRole('group', { name: 'Hold the Line' })
      .getByRole('button', { name: 'Play a bot' })
      .click();
    await button(page, 'Suggested formation').waitFor();
    expect(await page.locator('.player').first().innerText()).toContain('5 tanks · Long and soft');
  });

  test('a thumb flicks at full power from the very edge of the page', async () => {
    const { page, state, position } = await duel(open, PHONE, { x: 20, y: 5 });
    const flick = { ...OWN_SHOT, direction: 90, power: 1 };
    expect((await pullFor(page, state, flick)).tank.x).toBeLessThan(40);
    await (await aimFlick(page, state, flick)).lift();
    await showsMove(page, 3);
    const { direction, power } = (await position()).entries[2].intent;
    expect([Math.round(direction), Math.round(power * 100)]).toEqual([90, 100]);
  });

  test('keys declare, turn, set the power and flick', async () => {
    const { page, position } = await duel(open);
    for (const key of ['m', 'ArrowRight', 'ArrowRight', 'Shift+ArrowLeft', 'ArrowDown', 'f'])
      await page.keyboard.press(key);
    await showsMove(page, 3);
    expect((await position()).entries[2].intent).toEqual({
      type: 'move',
      tank: 1,
      direction: 5.5,
      power: 0.45,
    });
  });

  test('a cancelled touch, a pinch, a drag back to the tank or an undeclared drag is no flick, and leaves no aim', async () => {
    const { page, state, position } = await duel(open, PHONE);
    const { from, to } = await pullFor(page, state, OWN_SHOT);
    const undeclared = await gesture(page, from);
    await undeclared.moveTo(to);
    await undeclared.lift();

    const escapes = [
      (hand) => hand.cancel(),
      async (hand) => [await hand.moveTo(from), await hand.lift()],
      async (hand) => [await hand.addFinger(to, { x: 180, y: 250 }), await hand.lift()],
    ];
    for (const escape of escapes) {
      const hand = await aimFlick(page, state, OWN_SHOT);
      await page.getByText('Power 50%').waitFor();
      await escape(hand);
      await page.locator('.hint', { hasText: 'Pull back' }).waitFor();
    }
    await (await aimFlick(page, state, { ...OWN_SHOT, power: 0.25 })).lift();
    await showsMove(page, 3);
    expect((await position()).entries[2].intent.power).toBeCloseTo(0.25, 1);
  });

  test('Move is still set on the next turn and after a reload, so a pull alone flicks', async () => {
    const { page, state, pass, position } = await duel(open, PHONE);
    await (await aimFlick(page, state, { ...OWN_SHOT, type: 'move', power: 0.3 })).lift();
    await pass();
    await page.reload();
    await showsMove(page, 4);
    expect(await page.locator('.action-row [aria-pressed=true]').allInnerTexts()).toEqual(['Move']);
    const { from, to } = await pullFor(page, (await position()).state, OWN_SHOT);
    const hand = await gesture(page, from);
    await hand.moveTo(to);
    await hand.lift();
    await showsMove(page, 5);
    expect((await position()).entries[4].intent.type).toBe('move');
  });

  test('on a phone, a mission shows its whole flag uncovered, and badges in the shapes of the tanks', async () => {
    const page = await open(`${server.url}/campaign/pencil-battle/gap`, PHONE);
    await showsMove(page, 0);
    await page.keyboard.press('Escape');
    const { flag } = campaign.missions().find(({ id }) => id === 'gap').objective;
    const elementsRoundFlag = async () => {
      const points = await Promise.all(
        [0, 90, 180, 270].map((way) => pagePoint(page, advance(flag, way, flag.radius))),
      );
      return page.evaluate((all) => all.map(({ x, y }) => document.elementFromPoint(x, y)?.tagName), points);
    };
    for (const size of [PHONE.viewport, { width: 320, height: 568 }, { width: 740, height: 360 }]) {
      await page.setViewportSize(size);
      await until(async () => (await elementsRoundFlag()).every((tag) => tag === 'CANVAS'), 'the whole flag');
    }
    const badges = await page
      .locator('.hud .emblem path')
      .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
    expect(badges).toEqual(['M0-8A8 8 0 1 0 0 8 8 8 0 1 0 0-8Z', 'M-7-7H7V7H-7Z']);
  });

  test('a close call gets the magnifier and its verdict', async () => {
    const { page, pass, position } = await duel(open, undefined, { x: 35, y: 108 }, { x: 143, y: 108 });
    const approach = async () => {
      const { state, seq } = await position();
      const [enemy, own] = state.tanks.map(({ at }) => at);
      const gap = distance(own, enemy);
      const direction = (Math.atan2(enemy.y - own.y + (gap > 20 ? 0 : 4), enemy.x - own.x) * 180) / Math.PI;
      await (
        await aimFlick(page, state, {
          type: gap > 20 ? 'move' : 'shoot',
          tank: 1,
          direction,
          power: gap > 20 ? (gap - 14) / 150 : 0.25,
        })
      ).lift();
      await showsMove(page, seq + 1);
      return (await position()).state.marks.at(-1).calls.find(({ depth }) => Math.abs(depth) <= 1.5);
    };
    const closeCall = async () => (await approach()) ?? pass().then(closeCall);
    // A kill's magnifier goes with the blast, so it is watched for from the start.
    const [verdict, call] = await Promise.all([
      page.waitForFunction(() => document.querySelector('.magnifier strong')?.textContent, null, {
        timeout: 0,
      }),
      closeCall(),
    ]);
    expect((await verdict.jsonValue()).toLowerCase()).toBe(call.verdict);
  });
});

describeInBrowser('the picture of Pencil Battle', (open) => {
  test('a pinch zooms in on the paper between the fingers', async () => {
    const { page, state } = await duel(open, PHONE);
    const tank = await pagePoint(page, state.tanks[1].at);
    const beside = (pixels) => ({ x: tank.x + pixels, y: tank.y });
    const isTankRed = async () => {
      const { red, green, blue } = await colourAt(page, beside(23));
      return red > blue + 50 && blue < 170 && green < 170;
    };
    expect(await isTankRed()).toBe(false);
    const hand = await gesture(page, beside(-25));
    await hand.addFinger(beside(-25), beside(25));
    await hand.moveTo(beside(-150), beside(150));
    await hand.lift();
    await until(isTankRed);
  });

  test('marks and names are back after the WebGL context is lost and restored', async () => {
    const { page, state, pass, ben } = await duel(open);
    for (let flicks = 0; flicks < 10; flicks += 2) {
      await (await aimFlick(page, state, { ...OWN_SHOT, direction: flicks * 10 - 40 })).lift();
      await pass();
    }
    await showsMove(page, 12);
    expect(ben.state.marks).toHaveLength(10);
    const picture = async () => (await page.locator('.stage').screenshot()).toString('base64');
    const before = await picture();
    await page.evaluate(() =>
      (window.loser = document
        .querySelector('.stage canvas')
        .getContext('webgl2')
        .getExtension('WEBGL_lose_context')).loseContext(),
    );
    await until(async () => (await picture()) !== before, 'the canvas to go blank');
    await page.evaluate(() => window.loser.restoreContext());
    await until(async () => (await picture()) === before, 'the same picture again');
  });

  test.each([1, 1.5, 2, 3])(
    'at pixel ratio %s and after a resize, a tap is the same point on the page',
    async (deviceScaleFactor) => {
      const { code } = await server.createMatch({
        game: 'pencil-battle',
        options: { map: 'clean-sheet', tanks: [1, 1], defender: 0 },
      });
      await Guest.sit(server, code, 'Ben', { seat: 1, loadout: 'long' });
      const page = await join(open, code, 'Ada', { ...PHONE, deviceScaleFactor });
      await button(page, 'Done').waitFor();
      for (const [size, spot] of [
        [PHONE.viewport, { x: 100, y: 40 }],
        [
          { width: 800, height: 500 },
          { x: 90, y: 170 },
        ],
      ]) {
        await page.setViewportSize(size);
        await page.waitForFunction(
          () =>
            Math.abs(
              parseFloat(getComputedStyle(document.querySelector('.stage canvas')).width) *
                Math.min(devicePixelRatio, 2) -
                document.querySelector('.stage canvas').width,
            ) < 3,
        );
        await tap(page, await pagePoint(page, spot));
        await until(
          async () =>
            (await colourAt(page, await pagePoint(page, { x: spot.x + 2.5, y: spot.y }))).green < 130,
          'the tank to be drawn there',
        );
      }
      await button(page, 'Done').click();
      await showsMove(page, 1);
      expect(distance((await positionOf(server, code)).state.tanks[0].at, { x: 90, y: 170 })).toBeLessThan(
        0.8,
      );
    },
  );
});
