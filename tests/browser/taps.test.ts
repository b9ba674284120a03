// Every control that destroys or commits something, under a double click and a double tap.
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { advance, bearing, distance } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { Guest, tokenOf } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeWithoutWebGl } from './support/browser';
import { DESKTOP, PHONE } from './support/chrome';
import { button, openOwnSetup, pagePoint, showsMove, tablePoint } from './support/locate';
import { openAsHost, pickLoadout, startAgainstScript, startOnOneDevice } from './support/matches';
import { gesture, keptItems, positionOf, push, tap } from './support/pages';
import { pullFor } from './support/pencil-battle';
import { deviceOf } from './support/players';
import { confirmButton, planTurn } from './support/table-tank';
import { carryOut, planOrder } from './support/tank-wars';

const server = useServer({ ABSENT_SECONDS: '0' });
const ARMY = GAMES.find(({ game }) => game === 'tank-wars').loadout;

async function placeBoth(page) {
  for (const seq of [1, 2]) {
    await push(button(page, 'Done'));
    await showsMove(page, seq);
  }
}

async function middleOf(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Two taps on one spot. The second comes once the page has answered the first, which is the worst case. The page's
 * half second is held meanwhile, so that a busy machine cannot stretch one gesture into two.
 */
async function tapTwice(control, answered = async () => undefined) {
  const page = control.page();
  const spot = await middleOf(control);
  await page.evaluate(() => {
    const [set, held] = [window.setTimeout, []];
    window.setTimeout = (run, wait) => (wait === 500 ? void held.push(run) : set(run, wait));
    window.endGesture = () => [(window.setTimeout = set), held.forEach((run) => run())];
  });
  await tap(page, spot);
  await answered();
  await tap(page, spot);
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => void window.endGesture()));
  return spot;
}

/** Neither the second tap nor a later one on that spot says yes, Cancel changes nothing, and a yes does it. */
async function expectQuestion(control, yes, isDone) {
  const page = control.page();
  const spot = await tapTwice(control);
  const box = await button(page, yes).boundingBox();
  const isUnderFinger =
    spot.y >= box.y && spot.y <= box.y + box.height && spot.x >= box.x && spot.x <= box.x + box.width;
  await push(button(page, 'Cancel'));
  await button(page, yes).waitFor({ state: 'detached' });
  expect({ isUnderFinger, isDone: Boolean(await isDone()) }).toEqual({ isUnderFinger: false, isDone: false });
  await push(control);
  await push(button(page, yes));
  await until(isDone);
}

describeWithoutWebGl('one gesture is one act', (open) => {
  describe.each([
    ['a double click', DESKTOP],
    ['a double tap', PHONE],
  ])('%s', (_gesture, device) => {
    const summaryOf = (code) => server.get(`/api/matches/${code}`);
    const isOver = (code) => async () => (await summaryOf(code)).outcome;
    const isFree = (code, seat) => async () => (await summaryOf(code)).seats[seat].name === '';
    const start = (request) => startAgainstScript(open, server, { device, ...request });
    const inMenu = async (page, name) => [await push(button(page, 'Menu')), button(page, name)][1];

    test('on Resign asks', async () => {
      const { code, page } = await start();
      await expectQuestion(await inMenu(page, 'Resign'), 'Yes, resign', isOver(code));
    });

    test('on Leave seat asks, in play', async () => {
      const { code, page } = await start();
      await expectQuestion(await inMenu(page, 'Leave seat'), 'Yes, give it away', isFree(code, 0));
    });

    test('on Free the seat and Leave seat asks, in the lobby', async () => {
      const { code, page } = await openAsHost(open, server, { device, seats: ['human', 'human', 'human'] });
      await Guest.sit(server, code, 'Ben');
      await expectQuestion(button(page, 'Free the seat'), 'Yes, give it away', isFree(code, 1));
      await expectQuestion(button(page, 'Leave seat'), 'Yes, give it away', isFree(code, 0));
    });

    test('on freeing an absent player’s seat asks, and so does giving it to a bot for good', async () => {
      const { code, page, rival } = await start({ options: { first: 1 } });
      rival.drop();
      await expectQuestion(button(page, 'Free the seat'), 'Yes, give it away', isFree(code, 1));
      await page.getByText('A seat is free').waitFor();
      const isBot = async () => (await summaryOf(code)).seats[1].kind === 'easy';
      await expectQuestion(button(page, 'Easy bot'), 'Yes, let it play', isBot);
    });

    test('on a bot for the lobby’s last seat asks', async () => {
      const { code, page } = await openAsHost(open, server, { device });
      await page.getByText('Add a bot').press('Enter');
      await expectQuestion(
        button(page, 'Easy bot'),
        'Yes, let it play',
        async () => (await summaryOf(code)).phase !== 'lobby',
      );
    });

    test('on Let a bot play hands over once, and can be undone', async () => {
      const { page, rival } = await start({ options: { first: 1 } });
      await tapTwice(await inMenu(page, 'Let a bot play'), () => button(page, 'Take my seat back').waitFor());
      await rival.settle();
      expect(rival.roomState.seats[0].kind).toBe('normal');
      await push(button(page, 'Take my seat back'));
      await until(() => rival.roomState.seats[0].kind === 'human');
    });

    test('on Offer a draw asks where both players share the device', async () => {
      const { code, page } = await startOnOneDevice(open, server, { device });
      await expectQuestion(await inMenu(page, 'Offer a draw'), 'Yes, a draw', isOver(code));
    });

    test('on accepting a draw asks', async () => {
      const { code, page, rival } = await start();
      rival.send('offer', { kind: 'draw', agree: true });
      await expectQuestion(button(page, 'Accept'), 'Yes, a draw', isOver(code));
    });

    test('on removing a spectator asks', async () => {
      const { code, page } = await start();
      const fan = await Guest.join(server, code, { token: tokenOf('Fan') });
      await push(button(page, 'Menu'));
      await expectQuestion(
        page.getByRole('button', { name: /^Remove Spec/ }),
        'Yes, remove',
        () => fan.closeCode,
      );
    });

    test('on Send, or on an emote, says it once, and so does a second Enter', async () => {
      const { page, rival } = await start();
      await push(button(page, 'Chat'));
      const box = page.getByRole('textbox', { name: 'Message' });
      await box.fill('hello');
      await button(page, 'Send').evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
      await page.getByRole('log').getByText('hello').waitFor();
      await box.fill('again');
      await tapTwice(button(page, 'Send'));
      await tapTwice(button(page, 'Ouch!'));
      await push(button(page, 'Hmm…'));
      await until(() => rival.chat.at(-1)?.emote === 'hmm');
      expect(rival.chat.map(({ text, emote }) => text ?? emote)).toEqual(['hello', 'again', 'ouch', 'hmm']);
    });

    /** The page sends in order, so once this line is back, any stray act has been judged. */
    async function expectEntries(page, code, count) {
      await push(button(page, 'Chat'));
      await push(button(page, 'Hmm…'));
      await page.getByRole('log').getByText('Hmm…').waitFor();
      expect((await summaryOf(code)).seq).toBe(count);
      await push(button(page, (await button(page, 'Close').isVisible()) ? 'Close' : 'Chat'));
    }

    test.each(['pencil-battle', 'tank-wars'])(
      'on Done places one army in %s, on a shared device',
      async (game) => {
        const { code, page } = await startOnOneDevice(open, server, { device, game });
        await tapTwice(button(page, 'Done'), () => showsMove(page, 1));
        await expectEntries(page, code, 1);
      },
    );

    test('on End turn asks while tanks are unused, and its yes ends one turn', async () => {
      const { code, page } = await startOnOneDevice(open, server, { device, game: 'tank-wars' });
      await placeBoth(page);
      await expectQuestion(
        button(page, 'End turn'),
        'Yes, end it',
        async () => (await summaryOf(code)).seq > 2,
      );
      await showsMove(page, 3);
      await push(button(page, 'End turn'));
      await tapTwice(button(page, 'Yes, end it'), () => showsMove(page, 4));
      await expectEntries(page, code, 4);
    });

    test.each([
      ['Drive', 'move'],
      ['Fire', 'attack'],
      ['Lay smoke', 'smoke'],
    ])('on %s is one order, and leaves the rest of the turn', async (_label, type) => {
      const { position, intent } = firstChanceTo(type);
      const { code, page } = await startFrom(position);
      await tapTwice(await planOrder(page, { state: position, seq: 0 }, intent), () => showsMove(page, 1));
      expect(await page.locator('dialog').count()).toBe(0);
      await expectEntries(page, code, 1);
    });

    async function startFrom(position) {
      const request = { game: 'tank-wars', options: position.options, position, device };
      const { code, page } = await openAsHost(open, server, request);
      await Guest.sit(server, code, 'Ben');
      return { code, page };
    }

    test('on Confirm plays one turn of Table Tank, and starts no route for the next player', async () => {
      const { code, page } = await startOnOneDevice(open, server, { device });
      await planTurn(page, await positionOf(server, code));
      await tapTwice(confirmButton(page), () => showsMove(page, 1));
      expect(await button(page, 'Undo').isDisabled()).toBe(true);
      await expectEntries(page, code, 1);
    });

    test('on Flick flicks once', async () => {
      const { code, page } = await startOnOneDevice(open, server, { device, game: 'pencil-battle' });
      await placeBoth(page);
      await push(button(page, 'Move'));
      await page.keyboard.press('ArrowDown');
      await tapTwice(button(page, 'Flick'), () => showsMove(page, 3));
      expect(await button(page, 'Shoot').getAttribute('aria-pressed')).toBe('false');
      await expectEntries(page, code, 3);
    });

    test('on Suggested formation sets the player’s own aside, and that can be undone', async () => {
      const { code, page } = await start({ game: 'tank-wars', loadout: ARMY, options: { first: 0 } });
      await button(page, 'Done').waitFor();
      await tap(page, await tablePoint(page, { x: 4, y: 3 }));
      await tapTwice(button(page, 'Suggested formation'));
      await push(button(page, 'Back to my formation'));
      await carryOut(button(page, 'Done'));
      await showsMove(page, 1);
      expect((await positionOf(server, code)).state.tanks[0].pose.y).toBeCloseTo(3, 0);
    });

    test('on a pencil chooses for one player of two', async () => {
      const { code, page } = await openAsHost(open, server, { device, game: 'pencil-battle' });
      await page.getByText('Add a player on this device').click();
      await page.getByLabel('Their name').fill('Ben');
      await push(button(page, 'Sit down'));
      await page.getByRole('heading', { name: /everyone to be ready/ }).waitFor();
      const bensChoice = page.getByText(/Ben., your choice/);
      await tapTwice(page.getByRole('button', { name: /Standard/ }), () => bensChoice.waitFor());
      await push(page.getByRole('button', { name: /Long/ }));
      await showsMove(page, 0);
      expect((await positionOf(server, code)).state.pencils).toEqual(['standard', 'long']);
    });

    test('on removing a tank, and on Delete army, asks', async () => {
      const page = await open(`${server.url}/garage`, device);
      await push(button(page, 'Add a tank'));
      await tapTwice(button(page, 'Duplicate'));
      const tanks = async () => (await keptItems(page, 'armies'))[0]?.tanks.length;
      expect(await tanks()).toBe(3);
      await expectQuestion(button(page, 'Remove'), 'Yes, delete it', async () => (await tanks()) === 2);
      await expectQuestion(button(page, 'Delete army'), 'Yes, delete it', async () => !(await tanks()));
    });

    test('on Delete this map asks, and on removing an obstacle is one step that can be undone', async () => {
      const page = await open(`${server.url}/editor/tank-wars`, device);
      await page.locator('.stage canvas').waitFor();
      await tap(page, await tablePoint(page, { x: 18, y: 10 }));
      const obstacles = async () => JSON.parse((await keptItems(page, 'maps'))[0].text).obstacles.length;
      await tapTwice(button(page, 'Remove'));
      expect(await obstacles()).toBe(0);
      await push(button(page, 'Undo'));
      expect(await obstacles()).toBe(2);
      await push(button(page, 'My maps'));
      const isGone = async () => (await keptItems(page, 'maps')).length === 0;
      await expectQuestion(button(page, 'Delete this map'), 'Yes, delete it', isGone);
    });

    test('on a stepper counts twice, as it is meant to', async () => {
      const page = await open(`${server.url}/new/tank-wars`, device);
      await openOwnSetup(page);
      const rounds = page.getByRole('group', { name: 'Round limit' }).locator('output');
      const before = Number(await rounds.innerText());
      await tapTwice(button(page, 'Round limit: more'));
      expect(Number(await rounds.innerText())).toBe(before + 2);
    });
  });

  test('a private link asks before it adds a seat to a player’s own', async () => {
    const { code, page } = await startAgainstScript(open, server, { options: { first: 1 } });
    const ada = await deviceOf(page, server);
    for (const [answer, seats] of [
      ['Cancel', [0]],
      ['Yes, take it too', [0, 1]],
    ]) {
      await page.goto(`${server.url}/m/${code}#seat=${tokenOf('Ben')}`);
      await button(page, answer).click();
      await showsMove(page, 0);
      await until(async () => `${await ada.get(`/matches/${code}/seats`)}` === `${seats}`, `seats ${seats}`);
    }
  });

  test('a private link asks before it replaces the token of a browser with no cookies', async () => {
    const withoutCookies = async (url, kind) => {
      const page = await open('about:blank', kind);
      await page.addInitScript(() => Object.defineProperty(navigator, 'cookieEnabled', { value: false }));
      await page.goto(url);
      return page;
    };
    const { code, page } = await startAgainstScript(withoutCookies, server, { options: { first: 1 } });
    for (const [answer, heading] of [
      ['Cancel', /Ben. to play/],
      ['Yes, replace it', 'Your turn'],
    ]) {
      await page.goto(`${server.url}/m/${code}#seat=${tokenOf('Ben')}`);
      await button(page, answer).click();
      await page.getByRole('heading', { name: heading }).waitFor();
    }
  });

  test('Enter twice, or held down, does not resign', async () => {
    const { code, page } = await startAgainstScript(open, server);
    await button(page, 'Menu').click();
    await button(page, 'Resign').focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await button(page, 'Yes, resign').waitFor();
    await page.keyboard.press('Enter');
    await button(page, 'Yes, resign').waitFor({ state: 'detached' });
    expect(await button(page, 'Resign').evaluate((resign) => resign === document.activeElement)).toBe(true);
    expect((await server.get(`/api/matches/${code}`)).outcome).toBeNull();
  });

  test('on a short phone, a press on a tank takes that tank, and not the grip of another', async () => {
    const device = { ...PHONE, viewport: { width: 360, height: 720 } };
    const { code, page } = await openAsHost(open, server, {
      device,
      game: 'pencil-battle',
      options: { map: 'foothills', first: 0 },
    });
    await pickLoadout(page, 'pencil-battle');
    const rival = await Guest.sit(server, code, 'Ben', { loadout: 'standard' });
    await until(() => rival.seatToAct === 1);
    await rival.move();
    await push(button(page, 'Done'));
    await push(button(page, 'Move'));
    const { state } = await positionOf(server, code);
    const first = state.tanks.findIndex(({ seat }) => seat === 0);
    const { from: grip } = await pullFor(page, state, { tank: first, direction: 90, power: 1 });
    const second = await pagePoint(page, state.tanks[first + 1].at);
    // On the side of the second tank that is nearest to where the first one has room for a pull.
    const edge = await pagePoint(page, state.tanks[first].at);
    const room = { x: clamp(edge.x, 130, 230), y: clamp(edge.y, 130, 590) };
    const hand = await gesture(
      page,
      advance(second, bearing(second, room), Math.min(18, distance(second, room))),
    );
    await hand.moveTo({ x: second.x, y: second.y + 70 });
    await hand.lift();
    await showsMove(page, 3);
    expect((await positionOf(server, code)).entries[2].intent.tank).toBe(first + 1);
    expect(distance(grip, second)).toBeGreaterThanOrEqual(44);
  });
});

/** A position of Tank Wars in which seat 0 gave an order of this type, and had more to do afterwards. */
function firstChanceTo(type) {
  const module = games['tank-wars'];
  const options = unwrap(configureGame(module.rules, {}, 2));
  for (let seed = 0; ; seed++) {
    const { first, entries } = playMatch(module, { options, seats: ['easy', 'easy'], seed: `taps ${seed}` });
    const index = entries.findIndex(
      ({ seat, intent }, at) => seat === 0 && intent.type === type && entries[at + 1]?.seat === 0,
    );
    if (index >= 0)
      return {
        position: foldEntries(module.rules, first, entries.slice(0, index)),
        intent: entries[index].intent,
      };
  }
}
