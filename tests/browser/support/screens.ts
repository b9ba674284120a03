// The tools use this file too, so it has types.
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { chooserIn, foldEntries } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import type { Browser, Page } from 'playwright-core';
import type { words as english } from '../../../client/src/text/en';
import type { TestServer } from '../../../server/test/support/server';
import { visitClubScreens } from './club-screens';
import { openOwnSetup, sitDown } from './locate';

export type Words = Readonly<Record<keyof typeof english, string>>;

/** A state from the middle of a match, with the first seat to move. */
function midgameOf(game: string) {
  const { rules } = gameOf(games, game);
  const options = unwrap(configureGame(rules, {}, 2));
  const { first, entries } = playMatch(gameOf(games, game), {
    options,
    seats: ['easy', 'easy'],
    seed: 'screens',
  });
  return foldEntries(
    rules,
    first,
    entries.slice(
      0,
      entries.findIndex((entry, index) => index > 14 && chooserIn(entry, 0)),
    ),
  );
}

/** A Table Tank match whose first player can kill at once. Bots' dice are not seeded, and an ending with no kill has no award. */
function beforeAKill() {
  const module = gameOf(games, 'table-tank');
  const options = { map: 'back-garden', revivals: 1 };
  const { first, entries } = playMatch(module, {
    options: unwrap(configureGame(module.rules, options, 2)),
    seats: ['normal', 'normal'],
    seed: 'awards',
  });
  const kill = entries.findIndex(({ events }) => events.some(({ type }) => type === 'promoted'));
  return { options, position: foldEntries(module.rules, first, entries.slice(0, kill)) };
}

/** Goes through every screen, in the language of `words`, and calls `look` with the name of each. */
export async function visitScreens(
  page: Page,
  server: TestServer,
  words: Words,
  look: (name: string) => Promise<void>,
) {
  const button = (code: keyof Words) => page.getByRole('button', { name: words[code], exact: true }).first();
  const show = async (name: string, path: string | null, selector: string) => {
    if (path) await page.goto(server.url + path);
    await page.locator(selector).first().waitFor();
    await look(name);
  };
  const showDialog = async (name: string, code: keyof Words, selector = 'h2') => {
    await button(code).click();
    await show(name, null, `dialog ${selector}`);
    await page.keyboard.press('Escape');
  };
  const sit = async () => {
    await page.getByLabel(words['your-name']).fill('Ada');
    await button('take-seat').click();
  };

  for (const game of Object.keys(games)) {
    await show(`setup-${game}`, `/new/${game}`, '.presets canvas');
    await openOwnSetup(page);
    await show(`own-setup-${game}`, null, '.gallery');
    const lobby = await server.createMatch({ game, seats: ['human', 'human'] });
    if (game === 'table-tank') await show('invitation', `/m/${lobby.code}`, '.tabletop canvas');
    else await page.goto(`${server.url}/m/${lobby.code}#seat=${lobby.code.repeat(4)}.${lobby.hostToken}`);
    await sit();
    await show(`lobby-${game}`, null, game === 'table-tank' ? '.seat-token.taken' : '.picks');

    const { code } = await server.createMatch({
      game,
      seats: ['human', 'easy'],
      position: midgameOf(game),
      public: true,
      clock: { secondsPerTurn: 3600 },
    });
    await page.goto(`${server.url}/m/${code}`);
    await sit();
    await show(`play-${game}`, null, '.action-row button');
    // A wide window shows the details all along.
    if (await page.locator('.open-details').isVisible()) {
      await page.locator('.open-details').click();
      await show(`details-${game}`, null, '.details-sheet');
      await page.keyboard.press('Escape');
    }
    await button('hint').click();
    await show(`hint-${game}`, null, '.advice:not(:has-text("…"))');
    await page.locator('.in-words summary').press('Enter');
    await page.locator('.in-words li').first().scrollIntoViewIfNeeded();
    await look(`words-${game}`);
    await page.locator('.in-words summary').press('Enter');
    await page.locator('.in-words ul').first().waitFor({ state: 'detached' });
    await show(`lessons-${game}`, `/learn/${game}`, '.lessons');
    await page.locator('.lessons a').nth(2).click();
    await show(`lesson-${game}`, null, '.action-row button');
    await show(`campaign-${game}`, `/campaign/${game}`, '.mission canvas');
    await page.locator('.mission').nth(2).click();
    await page.locator('.stage[data-seq]').waitFor();
    await show(`briefing-${game}`, null, 'dialog .star');
    await page.keyboard.press('Escape');
    await show(`mission-${game}`, null, '.action-row button');
    await show(`rules-${game}`, `/rules/${game}`, '.book img');
    await page.goto(`${server.url}/editor/${game}`);
    await page.getByLabel(words.seed).fill('screens');
    await page.keyboard.press('Enter');
    await show(`editor-${game}`, null, '.stage canvas');
  }
  await showDialog('my-maps', 'my-maps');
  await showDialog('share-map', 'share-map', 'input');
  await showDialog('fairness', 'is-it-fair', 'progress:not([value="0"])');
  await show('puzzle', '/learn/table-tank/puzzle-12', '.action-row button');
  await page.keyboard.press('?');
  await show('keys', null, 'dialog kbd');
  await show('daily', '/daily', '.mission canvas');
  await show('home', '/', '.match-card canvas');
  await showDialog('settings', 'settings');
  await show('garage', '/garage', '.stat-card');
  await show('tv', '/tv', '.stage[data-seq]');
  await show('screen-code', '/screen', '.screen-code');
  await show('embed', '/embed/tv', '.stage[data-seq]');
  const watched = await server.createMatch({ seats: ['easy', 'human'] });
  const party = await server.createMatch({
    game: 'pencil-battle',
    preset: 'party',
    seats: ['human', 'human', 'human', 'easy', 'normal', 'normal', 'hard', 'hard'],
  });
  await page.goto(`${server.url}/m/${party.code}#seat=${party.code.repeat(4)}.${party.hostToken}`);
  await sit();
  await show('party-lobby', null, '.table-seat:has(small:not(:empty))');
  await show('tv-party-lobby', `/tv/${party.code}`, '.scan-card .qr');
  const lastRound = await server.createMatch({
    game: 'pencil-battle',
    preset: 'party',
    options: { party: { rounds: 1 } },
    seats: ['human', ...Array<'easy'>(7).fill('easy')],
    clock: { secondsPerTurn: 3600 },
  });
  await page.goto(`${server.url}/m/${lastRound.code}`);
  await sit();
  await show('party', null, '.seat-mark.ready');
  await show('tv-party', `/tv/${lastRound.code}`, '.stage[data-seq]');
  await page.goto(`${server.url}/m/${lastRound.code}`);
  await button('menu').click();
  await button('hand-over').click();
  await show('party-finished', null, '.standings li');
  await show('tv-lobby', `/tv/${watched.code}`, '.scan-card .qr');
  await page.goto(`${server.url}/m/${watched.code}`);
  await sit();
  await page.locator('.action-row button').first().waitFor();
  await button('menu').click();
  await button('leave-seat').click();
  await page.locator('dialog dialog .primary').click();
  await show('free-seat', null, '.action-row form');
  const ben = await (page.context().browser() as Browser).newPage({ locale: 'en' });
  await ben.goto(`${server.url}/m/${watched.code}`);
  await sitDown(ben, 'Ben');
  await show('watching', null, '.watcher-bar');
  await page.locator('.watcher-bar > button').last().click();
  await show('watching-options', null, 'dialog .toggle');
  await ben.close();
  await show('open-replay', '/replay', '.message.card');

  const { code } = await server.createMatch({ seats: ['human', 'normal'], ...beforeAKill() });
  await page.goto(`${server.url}/m/${code}`);
  await sit();
  await page.locator('.action-row button').first().waitFor();
  if (!(await button('chat').isVisible())) await button('menu').click();
  await button('chat').click();
  await button('emote-hello').click();
  await show('chat', null, '.chat li');
  await page.keyboard.press('Escape');
  await button('menu').click();
  await show('menu', null, 'dialog .qr');
  await page.locator('dialog .doodle-button').click();
  await page.locator('.doodle-pad').click();
  await look('doodle');
  await page.locator('.pad-actions .primary').click();
  await showDialog('three-cards', 'new-here', '.cards img');
  await button('hand-over').click();
  await show('finished', null, '.ending li');
  await showDialog('share', 'share', 'img[src]');
  await showDialog('summary', 'summary', '.luck');
  await button('review').click();
  await page.getByRole('slider').fill('2');
  await show('review', null, '.review .hint:not(:has-text("…"))');
  await showDialog('play-on', 'play-on');
  await show('highlights', `/m/${code}/highlights`, '.stage[data-seq]');
  await show('me', '/me', '.profile .seat-row');
  await page.locator('.profile button.primary').last().click();
  await show('pairing', null, 'dialog .qr');
  await visitClubScreens(page, server, show);
  await show('no-match', '/m/BBBBBBB', '.message.card');
  await show('no-page', '/nowhere', '.message.card');
}
