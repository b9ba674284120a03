// Measures the client in a browser: `npm run bench:client`. It needs the project's packages and Chrome.
import { games } from '@tabletop-tanks/shared/games';
import { sumBy } from 'es-toolkit';
import { TestServer } from '../../../server/test/support/server';
import { launchChrome, NO_WEBGL } from '../../../tests/browser/support/chrome';
import { PLAIN_HTTP, scriptKilobytes } from '../../../tests/browser/support/weight';
import { measureBigScreen } from './big-screen';
import { busiestExplosion, measureFrames, wholeMatch } from './frames';
import { measureLink } from './link';
import { measureMarks } from './marks';
import { measureAnimationTime } from './pace';
import { joinMatchInPlay, measurePlay } from './play';
import { openPage } from './site';

const [server, browser] = await Promise.all([
  TestServer.start(),
  launchChrome([...PLAIN_HTTP, ...(process.argv.includes('--pace') ? NO_WEBGL : [])]),
]);
const site = { server, browser };

async function measurePages(): Promise<void> {
  const home = await openPage(site, '/');
  await home.locator('.cover canvas').nth(2).waitFor();
  console.log(`Home page: ${Math.round(await scriptKilobytes(home))} KB of script`);
  await home.close();
  for (const [id, game] of Object.entries(games)) console.log(id, await measurePlay(site, game));
  for (const count of [0, 500]) console.log(`${count} pencil marks`, await measureMarks(site, count));
}

async function measureLinks(): Promise<void> {
  for (const [id, game] of Object.entries(games)) {
    const { page, code } = await joinMatchInPlay(site, game);
    await page.close();
    for (const locale of ['en', 'zh']) {
      const { boardMs, downloads } = await measureLink(site, code, locale);
      const kb = Math.round(sumBy(downloads, (download) => download.kb));
      console.log(
        `Link to ${id} (${locale}): board in ${boardMs} ms, ${downloads.length} requests, ${kb} KB`,
      );
      if (process.argv.includes('--waterfall')) console.table(downloads);
    }
  }
}

async function measureAnimations(): Promise<void> {
  console.log('The busiest explosion', await measureFrames(site, busiestExplosion()));
  for (const [id, game] of Object.entries(games))
    console.log(`The end of ${id}`, await measureFrames(site, wholeMatch(game)));
}

try {
  if (process.argv.includes('--big-screen')) console.table(await measureBigScreen(site));
  else if (process.argv.includes('--pace'))
    for (const [id, game] of Object.entries(games)) console.log(id, await measureAnimationTime(site, game));
  else if (process.argv.includes('--frames')) await measureAnimations();
  else {
    await measureLinks();
    if (!process.argv.includes('--link')) await measurePages();
  }
} finally {
  await browser.close();
  await server.stop();
}
