import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { button, showsMove } from './support/locate';
import { openAsHost, startAgainstScript } from './support/matches';

const server = useServer();
const isListed = async (code) => (await server.get('/api/matches')).some((match) => match.code === code);

describeWithoutWebGl('who can see a match', (open) => {
  test('ticking and unticking Open leaves a closed match closed, and the page says so at each step', async () => {
    const { code, page } = await openAsHost(open, server);
    await page.getByText('Who can see this match').click();
    await page.getByLabel('Closed to spectators').click();
    await page.getByLabel(/^Open/).click();
    await until(() => isListed(code));
    await page.getByLabel(/^Open/).click();
    await until(async () => !(await isListed(code)));
    await Guest.sit(server, code, 'Ben');
    await showsMove(page, 0);
    expect([await isListed(code), (await server.request(`/api/matches/${code}/replay`)).status]).toEqual([
      false,
      403,
    ]);
    await button(page, 'Menu').click();
    await page.getByText('only the players and the host can watch').waitFor();
  });

  test('the host makes a match in play public and private again, and the TV and a spectator’s menu follow', async () => {
    const { code, page } = await startAgainstScript(open, server);
    const [tv, fan] = [await open(`${server.url}/tv`), await open(`${server.url}/m/${code}`)];
    for (const viewer of [page, fan]) await button(viewer, 'Menu').click();
    await fan.getByText('Private: it is in no list').waitFor();
    expect(await fan.getByRole('checkbox').count()).toBe(0);
    await page.getByRole('checkbox', { name: /^Public/ }).click();
    await fan.getByText('Public: anyone can find it and watch, also on TV').waitFor();
    await showsMove(tv, 0);
    await page.getByRole('checkbox', { name: /^Public/ }).click();
    await tv.getByText('Nobody is playing in public').waitFor();
    await fan.getByText('Private: it is in no list').waitFor();
  });
});
