import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { DOCTRINE_IDS, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { chunk } from 'es-toolkit';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { phoneOf } from './support/chrome';
import { button, pagePoint, showsMove, stageBox, tablePoint } from './support/locate';
import { startAgainstScript, startOnOneDevice } from './support/matches';
import { gesture, positionOf, push, tap } from './support/pages';
import { playFlick } from './support/pencil-battle';
import { confirmButton, planTurn } from './support/table-tank';
import { carryOut, planOrder } from './support/tank-wars';

const server = useServer();
const SIZES = [
  [320, 568],
  [375, 553],
  [390, 720],
];

/** Runs in the page: the controls that cannot be seen whole, or that something lies over. */
function hiddenControls() {
  return [...document.querySelectorAll(':is(.controls, .hud, .ending) :is(button, a, input)')].flatMap(
    (control) => {
      const { left, top, right, bottom, width } = control.getBoundingClientRect();
      if (width === 0 || !control.checkVisibility({ visibilityProperty: true })) return [];
      const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
      const isOnTop =
        document
          .elementsFromPoint((left + right) / 2, bottom - 4)
          .filter((element) => !element.matches('.tap-shield'))[0]
          ?.closest('button, a, input') === control;
      return isOnScreen && isOnTop ? [] : [control.ariaLabel ?? control.textContent];
    },
  );
}

/** Each makes a bot's next choice by touch, and calls `check` while it is lined up. */
const MATCHES = {
  'table-tank': {
    options: { map: 'matchbox', revivals: 0, first: 0 },
    async play(page, position, check) {
      if (await button(page, 'Start over').isVisible()) await push(button(page, 'Start over'));
      await planTurn(page, position);
      await check();
      await push(confirmButton(page));
    },
    async changeMind(page) {
      await page.keyboard.press('Escape');
    },
  },
  'pencil-battle': {
    options: { map: 'clean-sheet', tanks: [1, 1], goal: 'bunker' },
    loadout: 'standard',
    play: (page, { code }) => playFlick(server, code, [page]),
    changeMind: (page) => page.keyboard.press('ArrowLeft'),
  },
  'tank-wars': {
    options: { map: 'prairie', budget: 25, rounds: 4 },
    loadout: shippedArmy('pirates', 25),
    async play(page, position, check) {
      const control = await planOrder(page, position);
      await check();
      await carryOut(control);
    },
    changeMind: (page) => push(button(page, 'Cancel')),
  },
};

describeWithoutWebGl('on a phone', (open) => {
  test.each(Object.keys(MATCHES).flatMap((game) => SIZES.map((size) => [game, ...size])))(
    '%s is played by touch at %s × %s, with a hint, and the board holds still with every control in view',
    async (game, width, height) => {
      const { play, changeMind, ...request } = MATCHES[game];
      const { code, page, rival } = await startAgainstScript(open, server, {
        game,
        hints: true,
        device: phoneOf(width, height),
        ...request,
      });
      const board = async () => ({
        ...(await stageBox(page)),
        isTurned: await page.locator('.stage').getAttribute('data-turned'),
      });
      const first = await board();
      const check = async () =>
        expect([await board(), await page.evaluate(hiddenControls)]).toEqual([first, []]);
      const { rules } = games[game];
      let hasHadHint = false;
      while (!rules.outcome(rival.state)) {
        const { seq, state } = rival;
        await showsMove(page, seq);
        await check();
        if (rival.seatToAct !== undefined) await rival.move();
        else {
          if (!hasHadHint && !rules.isSettingUp?.(state)) {
            await push(button(page, 'Hint'));
            await page.locator('.advice:not(:has-text("…"))').waitFor();
            await check();
            await changeMind(page);
            await page.locator('.advice').waitFor({ state: 'detached' });
            hasHadHint = true;
          }
          await play(page, { code, state, seq, seat: 0 }, check);
        }
        await until(() => rival.seq > seq);
      }
      // The board makes room for the ending and for the review, and has its place back afterwards.
      await page.locator('.ending').waitFor();
      expect(await page.evaluate(hiddenControls)).toEqual([]);
      await push(button(page, 'See the board'));
      await check();
      await push(button(page, 'Review'));
      await page.locator('.chart').waitFor();
      expect(await page.evaluate(hiddenControls)).toEqual([]);
      expect([hasHadHint, Math.min(first.width, first.height) > 260]).toEqual([true, true]);
    },
  );

  const device = phoneOf(375, 553);

  test.each(chunk(DOCTRINE_IDS, 2))(
    'a press on each tank of the %s and the %s gives the order to that tank',
    async (...ids) => {
      const { rules, bots } = games['tank-wars'];
      const options = unwrap(configureGame(rules, { first: 0 }, 2));
      let position = rules.start(
        options,
        ids.map((id) => shippedArmy(id, 100)),
      );
      for (const seat of [0, 1])
        position = rules
          .decide(
            position,
            seat,
            bots.easy.chooseIntent(position, seat, { roll: () => 1, uniform: () => 0.5 }),
          )
          .value.reduce(rules.apply, position);
      const { code, page } = await startOnOneDevice(open, server, {
        game: 'tank-wars',
        options,
        position,
        device,
      });
      for (const seat of [0, 1]) {
        // From the last, so that it is never the tank that was offered anyway.
        for (const [tank, { pose }] of [...position.tanks.entries()]
          .filter(([, each]) => each.seat === seat)
          .reverse()) {
          const { seq } = await positionOf(server, code);
          const from = await tablePoint(page, pose);
          const hand = await gesture(page, from);
          await hand.moveTo({ x: from.x + (seat === 0 ? 14 : -14), y: from.y });
          await hand.lift();
          await push(button(page, 'Drive'));
          await showsMove(page, seq + 1);
          expect((await positionOf(server, code)).entries[seq].intent).toMatchObject({ type: 'move', tank });
        }
        const { seq, state } = await positionOf(server, code);
        if (seat === 1 || state.active === 1) continue;
        await carryOut(button(page, 'End turn'));
        await showsMove(page, seq + 1);
      }
    },
  );

  test.each([
    ['Duel', { map: 'duck-pond', tanks: [1, 1] }],
    ['Platoon', { map: 'foothills' }],
    ['Bunker Raid', { map: 'broken-ridge', tanks: [3, 3], goal: 'bunker' }],
    ['Hold the Line', { map: 'the-pass', defender: 0 }],
  ])('a press on each tank of %s flicks that tank', async (_name, options) => {
    const { code, page } = await startOnOneDevice(open, server, {
      game: 'pencil-battle',
      options: { ...options, pace: 'one' },
      device,
    });
    for (const seq of [1, 2]) {
      await push(button(page, 'Done'));
      await showsMove(page, seq);
    }
    const { state } = await positionOf(server, code);
    const left = [...state.tanks.keys()];
    for (let seq = 2; left.length > 0; seq++) {
      const { seat } = await positionOf(server, code);
      const tank = left.splice(
        left.findLastIndex((index) => state.tanks[index].seat === seat),
        1,
      )[0];
      await push(button(page, 'Shoot'));
      const from = await pagePoint(page, state.tanks[tank].at);
      const hand = await gesture(page, from);
      await hand.moveTo({ x: from.x, y: from.y + 24 });
      await hand.lift();
      await showsMove(page, seq + 1);
      expect((await positionOf(server, code)).entries[seq].intent.tank).toBe(tank);
    }
  });

  test('the camera frames the fight, shows the whole table at a tap, and leaves a player’s own zoom alone', async () => {
    const { rules } = games['tank-wars'];
    const options = unwrap(configureGame(rules, { map: 'prairie', first: 1 }, 2));
    const start = rules.start(
      options,
      [0, 1].map(() => shippedArmy('pirates', 25)),
    );
    const tanks = start.tanks.map((tank, index) => ({
      ...tank,
      status: 'alive',
      pose: { x: 20 + 6 * index, y: 18, heading: 0 },
    }));
    const position = { ...start, tanks, phase: 'fighting', round: 1 };
    const { page, rival } = await startAgainstScript(open, server, {
      game: 'tank-wars',
      options,
      position,
      device,
    });
    const view = () => tablePoint(page, { x: 0, y: 0 });
    expect((await view()).scale).toBeGreaterThan(15);
    await push(button(page, 'Show the whole table'));
    expect([(await view()).isInView, (await tablePoint(page, { x: 48, y: 36 })).isInView]).toEqual([
      true,
      true,
    ]);
    await push(button(page, 'Follow the fight'));
    const framed = await view();
    const hand = await gesture(page, await tablePoint(page, { x: 23, y: 22 }));
    await hand.moveTo(await tablePoint(page, { x: 23, y: 26 }));
    await hand.lift();
    const panned = await view();
    rival.send('act', {
      seq: 0,
      intent: { type: 'move', tank: 1, path: [{ steer: 'straight', length: 10 }] },
    });
    await showsMove(page, 1);
    expect([panned.x > framed.x + 30, await view()]).toEqual([true, panned]);
    const ahead = { ...tanks[0].pose, x: tanks[0].pose.x + 4 };
    expect(await button(page, 'Drive').count()).toBe(0);
    await tap(page, await tablePoint(page, tanks[0].pose));
    await tap(page, await tablePoint(page, ahead));
    await button(page, 'Drive').waitFor();
  });

  test('a phone on its side keeps clear of its notch, and starts sound within a tap', async () => {
    const page = await open('about:blank', phoneOf(844, 390));
    const tools = await page.context().newCDPSession(page);
    await tools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47 } });
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        resume() {
          window.startedBy ??= window.event?.type ?? 'nothing';
          return super.resume();
        }
      };
    });
    await page.goto(`${server.url}/learn/table-tank/steps`);
    await button(page, 'Step east').tap();
    const { x, width } = await page.locator('.page').boundingBox();
    expect([x, x + width, await page.evaluate(() => window.startedBy)]).toEqual([47, 797, 'touchend']);
  });
});
