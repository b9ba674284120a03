// What the client costs a browser: `npm run bench:client`. It needs the project's own packages, and a Chrome.
/* global requestAnimationFrame -- in the page */
import { configureGame, foldEntries, playMatch, unwrap } from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { range } from 'es-toolkit';
import { TestServer } from '../../server/test/support/server';
import { launchChrome } from '../../tests/browser/support/chrome';
import { button, showsMove, sitDown } from '../../tests/browser/support/pages';
import { pagePoint } from '../../tests/browser/support/pencil-battle';
import { boardPoint } from '../../tests/browser/support/table-tank';
import { tablePoint } from '../../tests/browser/support/tank-wars';
import {
  countFrames,
  framesDrawnIn,
  PLAIN_HTTP,
  plainUrl,
  scriptKilobytes,
} from '../../tests/browser/support/weight';

const ROUNDS = 3;
const STEPS = 40;
/** The page's own work. Without a graphics card, the rest is mostly waiting for WebGL in software. */
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];
const [server, browser] = await Promise.all([TestServer.start(), launchChrome(PLAIN_HTTP)]);

async function open(path) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce' });
  await page.addInitScript(countFrames);
  await page.goto(plainUrl(server) + path);
  return page;
}

/** The median over some rounds of the main thread's time for one step and the frame after it. */
async function millisecondsPerStep(page, step, slowdown = 1) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const busy = async () =>
    (await tools.send('Performance.getMetrics')).metrics.reduce(
      (total, { name, value }) => total + (WORK.includes(name) ? value * 1000 : 0),
      0,
    );
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const before = await busy();
    for (const index of range(STEPS)) {
      await step(index);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    rounds.push(((await busy()) - before) / STEPS);
  }
  return Number(rounds.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)].toFixed(1));
}

function playOut(game, seats, request = {}) {
  const options = unwrap(configureGame(games[game].rules, request, 2));
  return { options, ...playMatch(games[game], { options, seats, seed: 'bench' }) };
}

/** Where to press to take hold of a tank of the side to act. */
const GRIPS = {
  'table-tank': (page, state) =>
    boardPoint(page, state, {
      x: state.players[state.active].cell.x + 0.5,
      y: state.players[state.active].cell.y + 0.5,
    }),
  async 'pencil-battle'(page, state) {
    await button(page, 'Shoot').click();
    return pagePoint(page, state.tanks.find(({ seat, alive }) => alive && seat === state.active).at);
  },
  'tank-wars': (page, state) =>
    tablePoint(
      page,
      state.tanks.find(({ seat, moved, status }) => status === 'alive' && !moved && seat === state.active)
        .pose,
    ),
};

async function measureGame(game) {
  const { first, entries } = playOut(game, ['normal', 'normal']);
  const turnStart = entries.findIndex(
    ({ seat }, index) => index > 6 && seat === 0 && entries[index - 1].seat === 1,
  );
  const position = foldEntries(games[game].rules, first, entries.slice(0, turnStart));
  const { code } = await server.createMatch({ game, seats: ['human', 'easy'], position });
  const page = await open(`/m/${code}`);
  await sitDown(page, 'Ada');
  await showsMove(page, 0);
  const scriptKb = Math.round(await scriptKilobytes(page));
  await page.evaluate(framesDrawnIn, 10);
  const idleFrames = await page.evaluate(framesDrawnIn, 120);
  const { x, y } = await GRIPS[game](page, position);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const circle = (index) =>
    page.mouse.move(x + (30 + 2 * index) * Math.cos(index / 3), y + (30 + 2 * index) * Math.sin(index / 3));
  const dragMs = await millisecondsPerStep(page, circle, 4);
  await page.close();
  return { scriptKb, idleFrames, dragMs };
}

/** A replay whose first position already has this many marks. */
async function measureMarks(count) {
  const game = 'pencil-battle';
  const { options, first, entries, last } = playOut(game, ['random', 'random']);
  const state = {
    ...foldEntries(games[game].rules, first, entries.slice(0, 2)),
    marks: range(count).map((index) => ({ ...last.marks[index % last.marks.length], calls: [] })),
  };
  const header = {
    game,
    rulesVersion: 1,
    options,
    loadouts: [],
    names: ['Ada', 'Ben'],
    seedHash: '0'.repeat(64),
    nonces: [],
    state,
    startedAt: 0,
  };
  const log = entries.slice(2, 3).map((entry) => ({ ...entry, seq: 1, by: 'bot', rulesVersion: 1, at: 0 }));
  const page = await open('/replay');
  await page.locator('input[type=file]').setInputFiles({
    name: 'replay.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ header, entries: log, seed: null })),
  });
  await showsMove(page, 0);
  await page.mouse.move(300, 300);
  const frameMs = await millisecondsPerStep(page, (index) => page.mouse.wheel(0, index % 2 ? 40 : -40));
  await page.close();
  return { frameMs };
}

try {
  const home = await open('/');
  await home.locator('.cover canvas').nth(2).waitFor();
  console.log(`Home page: ${Math.round(await scriptKilobytes(home))} KB of script`);
  await home.close();
  for (const game of Object.keys(games)) console.log(game, await measureGame(game));
  for (const count of [0, 500]) console.log(`${count} pencil marks`, await measureMarks(count));
} finally {
  await browser.close();
  await server.stop();
}
