import { Guest, play, startMatch } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { boardPoint, button, pagePoint, showsMove, sitDown, tablePoint } from './support/locate';
import { gesture, tap } from './support/pages';
import { confirmButton } from './support/table-tank';

const server = useServer();

const FIRST_LESSONS = {
  async 'Table Tank'(page) {
    await button(page, 'Undo').waitFor();
    await tap(page, await boardPoint(page, { board: Array(4).fill('....') }, { x: 2.5, y: 0.5 }));
    await confirmButton(page).click();
  },
  async 'Pencil Battle'(page) {
    await button(page, 'Shoot').click();
    const tank = await pagePoint(page, { x: 130, y: 108 });
    const hand = await gesture(page, tank);
    await hand.moveTo(tank.isTurned ? { x: tank.x, y: tank.y + 60 } : { x: tank.x - 60, y: tank.y });
    await hand.lift();
  },
  async 'Tank Wars'(page) {
    await button(page, 'End turn').waitFor();
    await tap(page, await tablePoint(page, { x: 26, y: 18 }));
    await button(page, 'Drive').click();
  },
};

describeWithoutWebGl('learning', (open) => {
  test.each(Object.entries(FIRST_LESSONS))(
    'the first lesson of %s is finished by touch, and remembered',
    async (game, solve) => {
      const page = await open(server.url, PHONE);
      await page.getByRole('link', { name: `Learn ${game}` }).click();
      await page.getByRole('link', { name: /^1\. / }).click();
      await solve(page);
      await page.getByRole('heading', { name: 'Solved' }).waitFor();
      await button(page, 'Menu').click();
      await page.getByRole('link', { name: 'All lessons' }).click();
      await page.reload();
      await page.getByRole('link', { name: /^1\. .* Solved/ }).waitFor();
      expect(await page.getByRole('img', { name: 'Solved' }).count()).toBe(1);
    },
  );

  test('a lesson that goes wrong can be tried again, and shows its answer', async () => {
    const page = await open(`${server.url}/learn/table-tank/lanes`);
    for (const direction of ['east', 'east', 'east', 'west']) await button(page, `Step ${direction}`).click();
    await button(page, 'Go anyway').click();
    await page.getByRole('heading', { name: 'Not this time' }).waitFor();
    await page
      .locator('.ending')
      .getByText(/fires first!.*is destroyed.*Have another go/)
      .waitFor();
    await button(page, 'Show me').click();
    await confirmButton(page).click();
    await page.getByRole('link', { name: 'Next' }).click();
    await page.getByRole('heading', { name: 'The kill from behind' }).waitFor();
  });

  test('an invited player reads three cards, and keeps the seat; there are no hints between people', async () => {
    const { code } = await server.createMatch();
    const page = await open(`${server.url}/m/${code}`, PHONE);
    await sitDown(page, 'Ada');
    await button(page, 'Leave seat').waitFor();
    await button(page, 'How to play, in three cards').click();
    await page.getByRole('heading', { name: 'Never stop in a lane' }).waitFor();
    await page.keyboard.press('Escape');
    await Guest.sit(server, code, 'Ben');
    await button(page, 'Menu').click();
    await button(page, 'How to play, in three cards').click();
    await page.locator('dialog article').nth(2).waitFor();
    expect([await page.locator('dialog article img').count(), await button(page, 'Hint').count()]).toEqual([
      3, 0,
    ]);
    expect((await server.get(`/api/matches/${code}`)).seats[0].name).toBe('Ada');
  });

  test('against a bot, a hint lines a move up and gives its reason', async () => {
    const { code } = await server.createMatch({ seats: ['human', 'easy'], options: { first: 0 } });
    const page = await open(`${server.url}/m/${code}`);
    await sitDown(page, 'Ada');
    await showsMove(page, 0);
    await button(page, 'Hint').click();
    const reason = await page.getByText(/(Safe|Risk) from the next player/).innerText();
    await confirmButton(page).click();
    await page
      .locator('.moves')
      .getByText(`to ${/[a-g][1-7]/.exec(reason)[0]},`)
      .last()
      .waitFor();
  });

  test('a finished match is reviewed, and played on from a turning point', async () => {
    const { code, players } = await startMatch(server, { options: { map: 'back-garden', revivals: 1 } });
    await play(players);
    const page = await open(`${server.url}/m/${code}`);
    await button(page, 'Review').click();
    await button(page, 'Next turning point').click();
    await page.getByText(/A poor choice|Poor luck/).waitFor();
    const seq = Number(await page.getByRole('slider').inputValue());
    await button(page, 'Play on from here').click();
    await button(page, 'Start match').click();
    await page.waitForURL((url) => !url.href.includes(code));
    await page.locator('.stage[data-seq]').waitFor();
    const { header } = await server.get(`/api/matches/${page.url().split('/').at(-1)}/replay`);
    expect(header.state.turn).toBe(seq + 1);
    expect(header.seedHash).not.toBe(players[0].snapshot.seedHash);
  });
});
