// The page's subscription is the stand-in's, and what the stand-in gets goes on to the browser by the debugger.
import { matchBetween, newPlayers } from '../../server/test/support/device';
import { play } from '../../server/test/support/guest';
import { TestServer } from '../../server/test/support/server';
import { newSubscription } from '../../server/test/support/subscription';
import { until } from '../../server/test/support/wait';
import { PushService } from '../faults/support/push-service';
import { describeInWholeBrowser } from './support/browser';
import { PHONE } from './support/chrome';
import { button } from './support/locate';
import { push } from './support/pages';
import { openAs } from './support/players';

const service = new PushService();
let server;

beforeAll(async () => {
  await service.start();
  server = await TestServer.start(service.settings);
});

afterAll(async () => {
  await server.stop();
  service.stop();
});

function stubPushService(subscription) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => {
    if (!subscription) throw new DOMException('No push service', 'AbortError');
    return { endpoint: subscription.endpoint, toJSON: () => subscription };
  };
}

/** Chromium forgets a notification if it is asked for the list while putting it up, so this waits until that is done. */
async function shownBy(pageOrWorker, cause) {
  await pageOrWorker.evaluate(() => {
    const { prototype } = ServiceWorkerRegistration;
    const { showNotification } = prototype;
    prototype.showNotification = async function (...details) {
      await showNotification.apply(this, details);
      self.shown = await this.getNotifications();
    };
  });
  await cause();
  return until(
    () => pageOrWorker.evaluate(() => self.shown?.map(({ title, body, tag }) => ({ title, body, tag }))),
    'a notification',
  );
}

/** The site's service worker, with ways to hand it a push and to wait until its tray holds certain matches. */
async function workerOf(page) {
  const debug = await page.context().newCDPSession(page);
  let registrationId;
  debug.on(
    'ServiceWorker.workerRegistrationUpdated',
    ({ registrations: [first] }) => (registrationId ??= first?.registrationId),
  );
  await debug.send('ServiceWorker.enable');
  const worker = await until(() => registrationId && page.context().serviceWorkers()[0], 'the worker');
  const receive = (alert) =>
    debug.send('ServiceWorker.deliverPushMessage', {
      origin: server.url,
      registrationId,
      data: JSON.stringify({ game: 'table-tank', title: 'Table Tank', names: [], result: null, ...alert }),
    });
  const tray = () =>
    worker.evaluate(() =>
      navigator.locks.request('tray', async () =>
        (await registration.getNotifications()).map(({ tag }) => tag),
      ),
    );
  const trayHolds = (...codes) =>
    until(async () => (await tray()).sort().join() === codes.sort().join(), `a tray of [${codes}]`);
  return { worker, receive, trayHolds };
}

describeInWholeBrowser('alerts', (open) => {
  async function openWithPush(device, path, subscription, kind = {}) {
    const page = await openAs(open, device, '/healthz', {
      ...PHONE,
      permissions: ['notifications'],
      ...kind,
    });
    await page.context().addInitScript(stubPushService, subscription);
    await page.goto(server.url + path);
    return page;
  }

  test('are offered while waiting under a long clock, and the service worker shows one in the page’s language', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', '<b>Ben');
    const { code, guests } = await matchBetween([ben, ada], { clock: { daysPerTurn: 1 } });
    const { json, read } = newSubscription(`https://${service.host}/ada`);
    const page = await openWithPush(ada, `/m/${code}`, json, { locale: 'es' });
    await push(page.locator('.notice').getByRole('button', { name: 'Avísame' }));
    await until(async () => (await ada.get('/me/push')).endpoint === json.endpoint, 'the subscription');

    await page.goto(`${server.url}/healthz`);
    const { worker, receive } = await workerOf(page);
    await play(guests, 1);
    const alert = await until(
      () =>
        service
          .requestsTo('/ada')
          .map(({ body }) => read(body))
          .find(({ kind }) => kind === 'turn'),
      'the alert',
    );
    expect(await shownBy(worker, () => receive(alert))).toEqual([
      { title: 'Tu turno', body: expect.stringMatching(/ · .<b>Ben.$/), tag: code },
    ]);

    // Only a person's own tap may open a window, so the worker's wish to is noted instead.
    const opened = await worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      return new Promise((resolve) => {
        clients.openWindow = async (address) => resolve(String(address));
        dispatchEvent(new NotificationEvent('notificationclick', { notification }));
      });
    });
    expect(opened).toBe(`${server.url}/m/${code}`);
  });

  /** Ada has turned alerts on, and is to move in each match. Her page is then off the site. */
  async function awayFromMatches(count) {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const matches = [];
    while (matches.length < count) matches.push(await matchBetween([ada, ben]));
    const { json } = newSubscription(`https://${service.host}/${ada.id}`);
    const page = await openWithPush(ada, '/me', json);
    await page.getByLabel('Alert me when it is my turn').check();
    await until(async () => (await ada.get('/me/push')).endpoint, 'the subscription');
    await page.goto(`${server.url}/healthz`);
    return { ada, page, matches, ...(await workerOf(page)) };
  }

  test('close when their match is opened, or their move has been made on another device', async () => {
    const { page, matches, receive, trayHolds } = await awayFromMatches(4);
    const [opened, first, second, waiting] = matches;
    for (const { code } of [opened, first, second]) await receive({ kind: 'turn', code });
    await trayHolds(opened.code, first.code, second.code);

    await play(first.guests, 1);
    await receive({ kind: 'turn', code: waiting.code });
    await trayHolds(opened.code, second.code, waiting.code);

    await play(second.guests, 1);
    await page.goto(`${server.url}/me`);
    await trayHolds(opened.code, waiting.code);

    await page.goto(`${server.url}/m/${opened.code}`);
    await trayHolds(waiting.code);
  });

  test('follow a subscription that the browser changes while no page is open', async () => {
    const { ada, worker } = await awayFromMatches(0);
    const { json } = newSubscription(`https://${service.host}/changed`);
    await worker.evaluate((subscription) => {
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        self.usedKey = applicationServerKey;
        return subscription;
      };
      // Only the browser's own events may be extended.
      dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil() {} }));
    }, json);
    await until(async () => (await ada.get('/me/push')).endpoint === json.endpoint, 'the new address');
    expect(await worker.evaluate(() => self.usedKey)).toBe((await ada.get('/me/push')).publicKey);
  });

  test('with no push service, the switch says so, and an open page that is not in front shows them', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    const { code, guests } = await matchBetween([ben, ada]);
    const page = await openWithPush(ada, `/m/${code}`, null, {
      isMobile: false,
      viewport: { width: 900, height: 640 },
    });
    await button(page, 'Settings').click();
    await page.getByLabel('Alert me when it is my turn').check();
    await page.getByText(/alerts come only while the match is open/).waitFor();
    await page.evaluate(() => (document.hasFocus = () => false));
    expect(await shownBy(page, () => play(guests, 1))).toMatchObject([{ title: 'Your turn', tag: code }]);
    await play(guests, 1);
    await (await workerOf(page)).trayHolds();
  });

  test('an iPhone is told that it needs the home screen, and its switch stays off', async () => {
    const [ada] = await newPlayers(server, 'Ada');
    const page = await openAs(open, ada, '/healthz', PHONE);
    await page.addInitScript(() => {
      delete window.Notification;
      navigator.standalone = false;
    });
    await page.goto(`${server.url}/me`);
    await page.getByText(/only from the home screen/).waitFor();
    const toggle = page.getByLabel('Alert me when it is my turn');
    expect([await toggle.isDisabled(), await toggle.isChecked()]).toEqual([true, false]);
  });
});
