// What the client costs a browser: `npm run bench:client`. It needs the project's own packages, and a Chrome.
import { games } from '@tabletop-tanks/shared/games';
import { TestServer } from '../../../server/test/support/server';
import { launchChrome } from '../../../tests/browser/support/chrome';
import { PLAIN_HTTP, scriptKilobytes } from '../../../tests/browser/support/weight';
import { measureBigScreen } from './big-screen';
import { measureMarks } from './marks';
import { measurePlay } from './play';
import { openPage } from './site';

const [server, browser] = await Promise.all([TestServer.start(), launchChrome(PLAIN_HTTP)]);
const site = { server, browser };

async function measurePages(): Promise<void> {
  const home = await openPage(site, '/');
  await home.locator('.cover canvas').nth(2).waitFor();
  console.log(`Home page: ${Math.round(await scriptKilobytes(home))} KB of script`);
  await home.close();
  for (const [id, game] of Object.entries(games)) console.log(id, await measurePlay(site, game));
  for (const count of [0, 500]) console.log(`${count} pencil marks`, await measureMarks(site, count));
}

try {
  if (process.argv.includes('--big-screen')) console.table(await measureBigScreen(site));
  else await measurePages();
} finally {
  await browser.close();
  await server.stop();
}
