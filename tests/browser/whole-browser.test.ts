import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeInWholeBrowser } from './support/browser';
import { startAgainstScript } from './support/matches';

const server = useServer();

/** Another site. It sends whoever lacks its cookie to its login page, and passes the rest on to our server. */
const loginProxy = createServer((request, response) => {
  if (request.url === '/login')
    response.writeHead(200, { 'Set-Cookie': 'login=yes', 'Content-Type': 'text/html' }).end('Welcome');
  else if (!request.headers.cookie?.includes('login=yes'))
    response.writeHead(302, { Location: '/login' }).end();
  else {
    const { method, headers } = request;
    const pass = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    request.pipe(
      forward(server.url + request.url, { method, headers }, pass).on('error', () => response.destroy()),
    );
  }
});
const proxyUrl = () => `http://localhost:${loginProxy.address().port}`;
beforeAll(() => once(loginProxy.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void loginProxy.close());

describeInWholeBrowser('a whole browser', (open) => {
  test('shows a player as offline while their page is kept for Back, and online again after it', async () => {
    const { page, rival } = await startAgainstScript(open, server);
    // A service worker that takes over while the page is kept would evict it.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() => (window.isSamePage = true));
    await page.goto(`${proxyUrl()}/login`);
    // The server would give up on a silent socket by itself, but only after far longer.
    await until(() => !rival.roomState.seats[0].online, 'Ada to be offline', 10_000);
    await page.evaluate(() => void setTimeout(() => history.back()));
    await until(() => rival.roomState.seats[0].online, 'Ada to be back');
    const session = await page.context().newCDPSession(page);
    expect((await session.send('Runtime.evaluate', { expression: 'window.isSamePage' })).result.value).toBe(
      true,
    );
  });

  test('gets the manifest through a login proxy', async () => {
    const page = await open(`${proxyUrl()}/login`);
    await page.goto(proxyUrl());
    const session = await page.context().newCDPSession(page);
    expect((await session.send('Page.getAppManifest')).data).toContain('"name": "Tabletop Tanks"');
  });
});
