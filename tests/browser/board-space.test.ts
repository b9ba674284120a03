import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { matchBetween, newPlayers } from '../../server/test/support/device';
import { play } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove, sitDown } from './support/locate';
import { push } from './support/pages';
import { openAs } from './support/players';

const server = useServer();
const PHONES = [
  [360, 740],
  [390, 844],
  [360, 640],
  [740, 360],
  [844, 390],
];

/** Runs in the page: what is wrong with the way that the screen is shared. */
function layoutFaults(leastShare) {
  const boxOf = (element) => element.getBoundingClientRect();
  const [stage, players] = ['.stage', '.hud .players'].map((part) => boxOf(document.querySelector(part)));
  const meets = (a, b) =>
    a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
  const share = (stage.width * stage.height) / (innerWidth * innerHeight);
  const covering = [...document.querySelectorAll('.notices, .controls, .ending, .toast, .signpost')].filter(
    (part) => [stage, players].some((box) => meets(boxOf(part), box)),
  );
  const cutOff = [
    ...document.querySelectorAll('.tools button, .controls > div:not(.notices) > button, .ending button'),
  ].filter((control) => {
    const { right, bottom } = boxOf(control);
    return right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  });
  const cutNumbers = [...document.querySelectorAll('.hud .end')].filter(
    (end) => end.scrollWidth > end.clientWidth,
  );
  return [
    ...(share < leastShare ? [`the board has ${share}`] : []),
    ...covering.map(({ className }) => `${className} covers the board or the names`),
    ...[...cutOff, ...cutNumbers].map(
      ({ ariaLabel, textContent }) => `${ariaLabel ?? textContent} is cut off`,
    ),
  ];
}

async function expectRoomForBoard(page, leastShare = 0.75) {
  const faults = [];
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    for (const fault of await page.evaluate(layoutFaults, leastShare))
      faults.push(`${width} × ${height}: ${fault}`);
  }
  await page.setViewportSize(PHONE.viewport);
  expect(faults).toEqual([]);
}

/** A state just after the armies are placed, with the first seat to move. */
function openingOf(game, seatCount) {
  const { rules } = games[game];
  const options = unwrap(configureGame(rules, {}, seatCount));
  const { first, entries } = playMatch(games[game], {
    options,
    seats: Array(seatCount).fill('easy'),
    seed: 'space',
  });
  const seq = entries.findIndex(({ seat }, index) => index >= seatCount && seat === 0);
  return { options, position: foldEntries(rules, first, entries.slice(0, seq)) };
}

describeWithoutWebGl('on a phone, upright or on its side', (open) => {
  test.each([
    ['pencil-battle', 2],
    ['tank-wars', 3],
    ['table-tank', 4],
  ])(
    'the board of %s for %s has three quarters of the screen, for a player, a spectator and a replay',
    async (game, seatCount) => {
      const { code } = await server.createMatch({
        game,
        seats: ['human', ...Array(seatCount - 1).fill('easy')],
        clock: { secondsPerTurn: 3600 },
        ...openingOf(game, seatCount),
      });
      const page = await open(`${server.url}/m/${code}`, PHONE);
      await sitDown(page, 'Alexandra Smith');
      await page.locator('.action-row button').first().waitFor();
      if (game === 'pencil-battle') await push(button(page, 'Shoot'));
      // A newcomer is shown the last move and the prompt, with no notice over them.
      await page.locator('.gesture .hand').waitFor();
      for (const words of ['.last-move > span:last-child', '.hint']) await page.locator(words).waitFor();
      expect(await page.locator('.notice').count()).toBe(0);
      const fan = await open(`${server.url}/m/${code}`, PHONE);
      await fan.locator('.watcher-bar').waitFor();
      await page.locator('.aim-switch').waitFor();
      await expectRoomForBoard(page);
      await expectRoomForBoard(fan);
      await fan.close();

      await push(button(page, 'Menu'));
      await push(button(page, 'Let a bot play'));
      await page.locator('.ending').waitFor();
      await expectRoomForBoard(page, 0.4);
      await push(button(page, 'See the board'));
      await push(button(page, 'One move back'));
      await expectRoomForBoard(page);
    },
  );

  test('several notices at once cover neither the board nor the names, and each can be reached', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const terms = { clock: { daysPerTurn: 2 }, options: { first: 0 } };
    const [{ code, guests }, next] = [
      await matchBetween([ada, ben], terms),
      await matchBetween([ada, ben], terms),
    ];
    await play(guests, 1);
    guests[0].drop();
    const page = await openAs(open, ada, `/m/${code}`, PHONE);
    await showsMove(page, 1);
    guests[1].send('offer', { kind: 'draw', agree: true });
    await page.getByText(/Ben. offers a draw/).waitFor();
    await page.getByRole('link', { name: 'Next match' }).waitFor();
    await expectRoomForBoard(page);
    expect(await page.locator('.last-move').innerText()).toContain('Ada');

    await push(page.getByRole('button', { name: /^Details, and \d notices$/ }));
    const sheet = page.getByRole('dialog', { name: 'Details' });
    await push(sheet.getByRole('button', { name: 'Decline' }));
    await page.getByText(/Ben. offers a draw/).waitFor({ state: 'detached' });
    await push(sheet.getByRole('link', { name: 'Next match' }));
    await page.waitForURL(`${server.url}/m/${next.code}`);

    // On the player's own turn a notice lies on the prompt, until they go on with their move.
    await showsMove(page, 0);
    next.guests[1].send('offer', { kind: 'draw', agree: true });
    await page
      .locator('.notices:not(.folded)')
      .getByText(/Ben. offers a draw/)
      .waitFor();
    await push(page.locator('.action-row button:enabled').first());
    await page.locator('.notices.folded').waitFor();
  });
});
