import { Guest } from '../../server/test/support/guest';
import { FaultyLine } from '../../server/test/support/proxy';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { button, showsMove, sitDown } from './support/locate';
import { positionOf } from './support/pages';
import { confirmButton, planTurn, playTurn } from './support/table-tank';

const server = useServer();

describeWithoutWebGl('over a faulty line', (open) => {
  let line, code, page, rival;
  const position = () => positionOf(server, code);

  // Ada is in the browser, behind the line, and it is her turn.
  beforeEach(async () => {
    line = await FaultyLine.to(server);
    ({ code } = await server.createMatch({ options: { map: 'brickworks' } }));
    rival = await Guest.sit(server, code, 'Ben', { seat: 1 });
    page = await open(`${line.url}/m/${code}`);
    await sitDown(page, 'Ada');
    await showsMove(page, 0);
    await until(() => rival.state);
    if (rival.seatToAct === 1) await rival.move();
    await showsMove(page, rival.seq);
  });
  afterEach(() => line.close());

  async function playBoth() {
    const { seq } = await playTurn(server, code, [page]);
    await until(() => rival.seq === seq);
    await rival.move();
  }

  test('a reload while the server holds the old socket keeps the seat, also once that socket closes', async () => {
    line.lingerMs = 2000;
    await page.reload();
    await page.getByRole('heading', { name: 'Your turn' }).waitFor();
    await playBoth();
    await until(() => line.lingered > 0);
    await playBoth();
    expect(rival.roomState).toMatchObject({ spectators: 0, seats: [{ name: 'Ada', online: true }, {}] });
  });

  test('a move made while the link was down is on the board after it', async () => {
    const { seq } = await playTurn(server, code, [page]);
    line.cut();
    await page.getByText('Reconnecting').waitFor();
    await until(() => rival.seq === seq);
    await rival.move();
    line.mend();
    await showsMove(page, seq + 1);
    await page.locator('.moves li').nth(seq).waitFor();
    expect(await page.locator('.moves li').first().innerText()).toMatch(/Ben. drives/);
  });

  test('a silent line shows “Reconnecting” within 10 s of the page’s clock, and play resumes by itself', async () => {
    await page.clock.install();
    await page.reload();
    await showsMove(page, rival.seq);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    line.silence();
    await page.clock.runFor(10_000);
    await page.getByText('Reconnecting').waitFor();
    line.mend();
    await page.clock.resume();
    await page.getByText('Reconnecting').waitFor({ state: 'hidden' });
    const before = rival.seq;
    await playBoth();
    expect(rival.seq).toBe(before + 2);
  });

  test.each([
    ['with 500 ms of lag', () => (line.lagMs = 500)],
    ['while offline', () => line.cut()],
  ])('a double tap %s is one shot and one roll', async (_when, spoil) => {
    const before = await position();
    await planTurn(page, before);
    if ((await button(page, 'Fire').getAttribute('aria-pressed')) === 'false')
      await button(page, 'Fire').click();
    spoil();
    await confirmButton(page).evaluate((confirm) => [confirm.click(), confirm.click()]);
    line.mend();
    await showsMove(page, before.seq + 1);
    const types = (await position()).entries
      .slice(before.seq)
      .flatMap(({ events }) => events.map(({ type }) => type));
    expect(types.filter((type) => type === 'fired' || type === 'rolled')).toEqual(['fired', 'rolled']);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('the seat open in two tabs is playable from the second once the first closes', async () => {
    const first = page;
    page = await first.context().newPage();
    await page.goto(first.url());
    await showsMove(page, rival.seq);
    await first.close();
    await playBoth();
    expect(rival.roomState).toMatchObject({ spectators: 0, seats: [{ online: true }, {}] });
  });
});
