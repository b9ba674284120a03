import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { leadersOf } from '@tabletop-tanks/shared/engine/ending';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { NAMES } from '../../server/test/support/club';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove, sitDown } from './support/locate';
import { openAsHost } from './support/matches';
import { positionOf, push, scan } from './support/pages';
import { aimFlick } from './support/pencil-battle';

const server = useServer();
const PARTY = { game: 'pencil-battle', preset: 'party', clock: { secondsPerTurn: 3600 } };
const TELEVISION = { viewport: { width: 1280, height: 720 } };

const heading = (page, name) => page.getByRole('heading', { name });

/** Starts the drag of a bot's choice of order, or of a given one. */
async function aimOrder(page, code, seat, given) {
  const { state, seq } = await positionOf(server, code);
  await showsMove(page, seq);
  const intent =
    given ?? pencilBattle.bots.normal.chooseIntent(state, seat, seededDice(`order ${seq} ${seat}`));
  return aimFlick(page, { ...state, active: seat }, intent);
}
const giveOrder = async (...order) => (await aimOrder(...order)).lift();

describeWithoutWebGl('a party', (open) => {
  test('takes six phones and a television from one QR code to a winner, through a reload and a killed server', async () => {
    const { code, page: host } = await openAsHost(open, server, {
      ...PARTY,
      seats: Array(8).fill('human'),
      device: PHONE,
    });
    const television = await open(`${server.url}/tv/${code}`, TELEVISION);
    const link = new URL(await scan(television.locator('.scan-card .qr')));
    const phones = [host];
    for (const name of NAMES.slice(1, 6)) {
      phones.push(await open(server.url + link.pathname, PHONE));
      await sitDown(phones.at(-1), name);
      await television.getByText(name).waitFor();
    }
    await push(button(host, 'Start with 6'));

    for (let round = 1; round <= 8; round++) {
      for (const [seat, phone] of phones.entries()) {
        await giveOrder(phone, code, seat);
        if (seat === 5) break;
        await heading(phone, 'You’re in').waitFor();
        if (seat !== 2) continue;
        if (round === 2) await phone.reload();
        if (round === 4) await server.kill().then(() => server.start());
        await phone.getByText('Your order is in.').waitFor();
        await heading(television, '3 of 6 ready').waitFor();
      }
      await showsMove(television, round);
    }

    const replay = await server.get(`/api/matches/${code}/replay`);
    expect(replay.entries.map(({ orders }) => orders.filter(({ by }) => by === 'person').length)).toEqual(
      Array(8).fill(6),
    );
    expect(verifyReplay(pencilBattle.rules, replay).ok).toBe(true);
    const { outcome } = await positionOf(server, code);
    expect(leadersOf(outcome)).toHaveLength(1);
    await heading(television, `${NAMES[outcome.winner]}\u2069 wins`).waitFor();
    for (const [seat, phone] of phones.entries())
      await phone
        .locator('.ending')
        .getByText(seat === outcome.winner ? 'You win' : /You’re \d/)
        .waitFor();
  }, 480_000);

  async function duo(request, device = PHONE) {
    const { code, page } = await openAsHost(open, server, { ...PARTY, ...request, device });
    const ben = await Guest.sit(server, code, 'Ben');
    await until(() => ben.state);
    const order = (intent = { type: 'move', tank: 2, direction: 0, power: 0 }) =>
      ben.send('act', { seq: ben.seq, intent });
    return { code, page, ben, order };
  }
  const SHOT = { type: 'shoot', tank: 1, direction: 0, power: 0.5 };

  test('lets a player change their mind, and plays the last order', async () => {
    const { code, page, ben, order } = await duo();
    await giveOrder(page, code, 0, SHOT);
    await heading(page, 'You’re in · 1 of 2').waitFor();
    await giveOrder(page, code, 0, { ...SHOT, type: 'move', tank: 0, power: 0.2 });
    await page.reload();
    await page.getByText('Your order is in.').waitFor();
    order();
    await until(() => ben.seq === 1);
    expect((await positionOf(server, code)).entries[0].orders[0].intent).toMatchObject({
      type: 'move',
      tank: 0,
    });
  });

  test('sends a move that is drawn but not confirmed when time is about to run out', async () => {
    const { code, page, order } = await duo();
    await page.clock.install();
    await page.reload();
    await button(page, 'Move').waitFor();
    await page.keyboard.press('ArrowLeft');
    await button(page, 'Flick').waitFor();
    // The jump sets off a ping, whose answer would put the page's clock right again.
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (frame) {
        if (!new TextDecoder().decode(frame).includes('ping')) send.call(this, frame);
      };
    });
    await page.clock.fastForward(3_599_000);
    order();
    await showsMove(page, 1);
    expect((await positionOf(server, code)).entries[0].orders.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  test('drops a drag that the round’s end overtakes', async () => {
    const { code, page, order } = await duo();
    await giveOrder(page, code, 0, SHOT);
    await heading(page, 'You’re in').waitFor();
    const hand = await aimOrder(page, code, 0, { ...SHOT, direction: 40 });
    order();
    await showsMove(page, 1);
    await hand.lift();
    await push(button(page, 'Move'));
    await page.getByText('Pull back from a tank to move.').waitFor();
    expect((await server.get(`/api/matches/${code}`)).toAct).toEqual([0, 1]);
  });

  test('shows a round as a count, the moves, the shots, the best kill and the scores, and a tap does not skip it', async () => {
    const start = pencilBattle.rules.configure({ party: { rounds: 8 } }, 2).value;
    const first = pencilBattle.rules.start(start, ['standard', 'standard'], null);
    const places = [
      [110, 80],
      [100, 130],
      [170, 130],
      [124, 80],
    ];
    const position = {
      ...first,
      tanks: first.tanks.map((tank, index) => ({
        ...tank,
        at: { x: places[index][0], y: places[index][1] },
      })),
    };
    const { code, page, order } = await duo({ position }, { ...PHONE, reducedMotion: 'no-preference' });
    await giveOrder(page, code, 0, { ...SHOT, tank: 0, power: 0.3 });
    await heading(page, 'You’re in').waitFor();
    await page.evaluate(() => {
      const reveal = document.querySelector('.reveal');
      window.acts = [];
      new MutationObserver(() => {
        window.acts.push(reveal.dataset.act ?? 'over');
        document.querySelector('.stage').click();
        if (reveal.dataset.act === 'attacks') window.hadClock = document.querySelector('.clock') !== null;
      }).observe(reveal, { attributeFilter: ['data-act'] });
    });
    order();
    await page.locator('.standings li', { hasText: 'Ada' }).getByText('+3').waitFor();
    await showsMove(page, 1);
    expect(await page.evaluate(() => [window.acts, window.hadClock])).toEqual([
      ['count', 'moves', 'attacks', 'encore', 'scores', 'returns', 'over'],
      false,
    ]);
  });

  test('on one device asks each player in turn, and shows nobody the order before theirs', async () => {
    const { code, page } = await openAsHost(open, server, {
      ...PARTY,
      seats: ['human', 'human'],
      device: PHONE,
    });
    await page.getByText('Add a player on this device').click();
    await page.getByLabel('Their name').fill('Ben');
    await button(page, 'Sit down').click();
    await heading(page, /Ada.*your turn/).waitFor();
    await giveOrder(page, code, 0, { ...SHOT, type: 'move', power: 0.2 });
    await heading(page, /Ben.*your turn/).waitFor();
    expect([
      await button(page, 'Shoot').getAttribute('aria-pressed'),
      await page.getByText('Your order is in.').count(),
    ]).toEqual(['true', 0]);
    await giveOrder(page, code, 1, { ...SHOT, tank: 3, direction: 180 });
    await showsMove(page, 1);
    expect((await positionOf(server, code)).entries[0].orders.map(({ intent }) => intent.tank)).toEqual([
      1, 3,
    ]);
  });
});
