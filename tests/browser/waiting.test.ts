import { shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { boardPoint, button, pagePoint, showsMove, tablePoint } from './support/locate';
import { openAsHost, startAgainstScript } from './support/matches';
import { gesture, positionOf, push, tap } from './support/pages';
import { pullFor } from './support/pencil-battle';

const server = useServer();

const ownTank = ({ tanks }) => tanks.findIndex(({ seat }) => seat === 0);

/** Lines up a move for seat 0 by pointer. Returns what is left of the gesture, to be done once the turn has come. */
const LINE_UP = {
  async 'pencil-battle'(page, state) {
    const tank = ownTank(state);
    const { to } = await pullFor(page, state, { tank, direction: 0, power: 0.3 });
    const hand = await gesture(page, await pagePoint(page, state.tanks[tank].at));
    await hand.moveTo(to);
    return () => hand.lift();
  },
  async 'tank-wars'(page, state) {
    const { pose } = state.tanks[ownTank(state)];
    await tap(page, await tablePoint(page, pose));
    await tap(page, await tablePoint(page, advance(pose, pose.heading, 5)));
  },
  async 'table-tank'(page, state) {
    const { x, y } = state.players[1].cell;
    await tap(page, await boardPoint(page, state, { x: x + 0.5, y: y + 0.5 }));
  },
};

/** Plays until the armies are placed and it is the rival's turn. */
async function untilRivalsTurn(page, rival) {
  while (rival.rules.isSettingUp?.(rival.state)) {
    const { seq } = rival;
    await (rival.seatToAct === undefined ? push(button(page, 'Done')) : rival.move());
    await until(() => rival.seq > seq);
  }
  expect(rival.seatToAct).toBe(1);
  await showsMove(page, rival.seq);
}

describeWithoutWebGl('a player who waits', (open) => {
  test('can change a sealed formation until the other side’s is in', async () => {
    const request = {
      game: 'tank-wars',
      preset: 'standard',
      options: { first: 0 },
      device: PHONE,
      loadout: shippedArmy('hornets', 100),
    };
    const { page, rival } = await startAgainstScript(open, server, request);
    await push(button(page, 'Done'));
    await page.getByText('Your formation is in').waitFor();
    await tap(page, await tablePoint(page, { x: 4, y: 4 }));
    await page.getByText('Press Done to send this formation').waitFor();
    await push(button(page, 'Done'));
    await page.getByText('Your formation is in').waitFor();
    await rival.move();
    await button(page, 'End turn').waitFor();
    await until(() => rival.seq === 1);
    expect(rival.state.tanks[0].pose).toMatchObject({ x: expect.closeTo(4, 0), y: expect.closeTo(4, 0) });
  });

  test.each(GAMES)(
    'lines up a move in $game, which is offered on their turn and never sent by itself',
    async ({ game, loadout }) => {
      const { code, page, rival } = await startAgainstScript(open, server, {
        game,
        loadout,
        device: PHONE,
        options: { first: 1 },
      });
      await untilRivalsTurn(page, rival);
      const fan = await Guest.join(server, code, { show: true });
      await page.keyboard.press('l');
      await push(button(page, 'Clear'));
      await page.getByText('Tap your tank to line up a move.').waitFor();

      const finishGesture = await LINE_UP[game](page, rival.state);
      await page.getByText(/^Lined up: /).waitFor();
      while (rival.seatToAct !== undefined) {
        await showsMove(page, rival.seq);
        await page.getByText(/^Lined up: /).waitFor();
        await page.keyboard.press('Enter');
        await rival.move();
      }
      const { seq } = rival;
      await page.getByText(/lined-up move is ready|as near as you can get/).waitFor();
      await finishGesture?.();
      await page.locator('.controls .primary:focus').waitFor();
      const aims = () => fan.received.flatMap(({ type, message }) => (type === 'show' && message.aim) || []);
      await until(() => aims().length > 0, 'live aim');
      expect([(await positionOf(server, code)).seq, aims()[0].seq]).toEqual([seq, seq]);
      await page.keyboard.press('Enter');
      await until(() => rival.seq > seq, 'the move');
    },
  );

  test('taunts within a limit, can be muted, and once out shares the watchers’ reactions and chances', async () => {
    const { code, page } = await openAsHost(open, server, {
      device: PHONE,
      seats: ['human', 'human', 'human'],
      options: { first: 1 },
    });
    const ben = await Guest.sit(server, code, 'Ben');
    const cy = await Guest.sit(server, code, 'Cy');
    const tv = await open(`${server.url}/tv/${code}`);
    await Promise.all([showsMove(page, 0), showsMove(tv, 0)]);
    const bubble = (on, text) => on.locator('.taunt-bubble', { hasText: text });

    await push(button(page, 'Taunt'));
    await Promise.all([
      bubble(page, 'Missed me!').waitFor(),
      bubble(tv, 'Missed me!').waitFor(),
      push(button(page, 'Missed me!')),
    ]);
    for (const key of '123') await page.keyboard.press(key);
    await page.getByText('You can taunt 3 times in 30 seconds.').waitFor();

    ben.send('taunt', { taunt: 'you-next' });
    await bubble(page, 'You’re next!').waitFor();
    await push(button(page, 'Chat'));
    await push(page.getByRole('button', { name: /^Mute .?Ben/ }));
    await page.keyboard.press('Escape');
    ben.send('taunt', { taunt: 'raspberry' });
    await ben.settle();
    cy.send('taunt', { taunt: 'missed-me' });
    await bubble(page, /Cy.*Missed me!/).waitFor();
    expect(await bubble(page, /Ben.*Nyah/).count()).toBe(0);

    await push(button(page, 'Menu'));
    await push(button(page, 'Resign'));
    await push(page.getByRole('button', { name: /^Yes/ }));
    await page.locator('.chances-bar').waitFor();
    await Promise.all([
      tv.locator('.floating [data-reaction=wow]').waitFor(),
      page.locator('.floating [data-reaction=wow]').waitFor(),
      push(button(page, 'Wow')),
    ]);
    expect(await button(page, 'Taunt').count()).toBe(0);
  });
});
