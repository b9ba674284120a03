import { matchBetween, newPlayers } from '../../server/test/support/device';
import { useServer } from '../../server/test/support/server';
import { describeWithoutWebGl } from './support/browser';
import { phoneOf } from './support/chrome';
import { button, openOwnSetup } from './support/locate';
import { push } from './support/pages';
import { openAs } from './support/players';

const server = useServer();
const HEIGHT = 640;

const bottomsOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((part) => part.getBoundingClientRect().bottom));

/** The words inside the matching elements that are cut off, or are split between two lines. */
function brokenWords(selector) {
  return [...document.querySelectorAll(selector)].flatMap((part) => {
    const isCutOff = part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3;
    const texts = [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const split = texts.flatMap((node) =>
      [...node.data.matchAll(/\p{L}+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 1;
      }),
    );
    return isCutOff ? [part.textContent] : split.map(([word]) => word);
  });
}

describeWithoutWebGl('on a small phone', (open) => {
  test('the home page starts with every game and its buttons, and leads on to the matches that wait', async () => {
    const [ada, ben] = await newPlayers(server, 'Ada', 'Ben');
    await matchBetween([ada, ben], { options: { first: 0 } });
    const page = await openAs(open, ada, '/', phoneOf(360, HEIGHT));
    await button(page, 'Your turn in a match').waitFor();
    const bottoms = await bottomsOf(page, '.game-card button');
    expect(bottoms.map((bottom) => bottom <= HEIGHT)).toEqual(Array(6).fill(true));
    await push(button(page, 'Your turn in a match'));
    const [card] = await bottomsOf(page, '.match-card');
    expect([card > 0, card <= HEIGHT]).toEqual([true, true]);
  });

  test('set-up shows its form on request, and keeps the places that score across a reload', async () => {
    const page = await open(`${server.url}/new/tank-wars`, phoneOf(360, HEIGHT));
    await page.locator('.presets').waitFor();
    expect(await page.locator('form').count()).toBe(0);
    await openOwnSetup(page);
    const places = page.getByRole('group', { name: 'Places that score' });
    await places.getByRole('button', { name: 'The hill', pressed: true }).waitFor();
    await places.getByRole('button', { name: 'Three' }).press('Space');
    await places.getByRole('button', { name: 'Three', pressed: true }).waitFor();
    await page.reload();
    expect(await places.getByRole('button', { pressed: true }).innerText()).toBe('Three');
  });

  test('the lobby’s seats and the rule books’ tables keep their words whole', async () => {
    const { code } = await server.createMatch({ seats: ['human', 'normal', 'normal', 'normal'] });
    const page = await open(server.url, { ...phoneOf(390, HEIGHT), locale: 'es' });
    for (const [path, selector] of [
      [`m/${code}`, '.table-seat .name'],
      ...['pencil-battle', 'tank-wars', 'table-tank'].map((game) => [`rules/${game}`, 'tbody td']),
    ]) {
      await page.goto(`${server.url}/${path}`);
      await page.locator(selector).first().waitFor();
      expect(await page.evaluate(brokenWords, selector)).toEqual([]);
    }
  });
});
