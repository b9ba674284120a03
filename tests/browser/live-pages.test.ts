import { beat, matchBetween, newPlayers } from '../../server/test/support/device';
import { FaultyLine } from '../../server/test/support/proxy';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { inbox, inboxCard, openAs } from './support/players';

const server = useServer({ SWEEP_SECONDS: '3600' });

describeWithoutWebGl('the home page', (open) => {
  test('makes no request while it is idle, and still gets a challenge', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    await beat(ada, ben);
    await matchBetween([ada, ben], { public: true });
    const page = await openAs(open, ben, '/clubs');
    const [requests, frames] = [[], { ping: 0, pong: 0 }];
    page.on('websocket', (socket) => {
      socket.on('framesent', ({ payload }) => (frames.ping += Number(payload.includes('ping'))));
      socket.on('framereceived', ({ payload }) => (frames.pong += Number(payload.includes('pong'))));
    });
    await page.clock.install();
    await page.goto(server.url);
    await until(async () => (await page.locator('.match-card canvas').count()) === 3);
    await page.waitForLoadState('networkidle');
    page.on('request', (request) => requests.push(request.url()));
    for (let second = 0; second < 120; second++) {
      await page.clock.runFor(1000);
      await until(() => frames.pong === frames.ping);
    }
    expect(frames.ping).toBeGreaterThan(0);
    const code = await ada.challenge(ben);
    await inboxCard(page, code).getByRole('link', { name: 'Accept' }).waitFor();
    expect(requests).toEqual([]);
  });

  test('catches up after losing its line, and shows at once that it was signed out', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    await beat(ada, ben);
    const phone = await ben.pairAnother();
    const line = await FaultyLine.to(server);
    try {
      const page = await openAs(
        open,
        { server: { url: line.url, port: new URL(line.url).port }, token: phone.token },
        '/',
      );
      await inbox(page).waitFor();
      line.cut();
      await inbox(page).getByRole('alert').waitFor();
      const code = await ada.challenge(ben);
      line.mend();
      await inboxCard(page, code).waitFor();
      await inbox(page).getByRole('alert').waitFor({ state: 'hidden' });
      const { devices } = await ben.get('/me/profile');
      await ben.call('DELETE', `/me/devices/${devices.find(({ isThis }) => !isThis).id}`);
      await inbox(page).waitFor({ state: 'hidden' });
    } finally {
      line.close();
    }
  });

  test('gets its inbox though the server did not answer as it loaded', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const code = await beat(ada, ben);
    const page = await openAs(open, ben, '/clubs');
    let refused = 0;
    await page.route('**/api/**', (route) => {
      refused += Number(route.request().url().endsWith('/if-any'));
      return route.abort();
    });
    await page.goto(server.url);
    // Each read is tried three times.
    await until(() => refused >= 3);
    await page.unrouteAll();
    await inboxCard(page, code).waitFor();
  });
});
