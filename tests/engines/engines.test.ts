// The other two engines. Everything in `tests/browser` runs in Chromium.
import { sketch as pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { sketch as tableTank } from '@tabletop-tanks/shared/games/table-tank/solo';
import { PIRATE_TANK } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { sketch as tankWars } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { mean, meanBy, range } from 'es-toolkit';
import { PNG } from 'pngjs';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { launchChrome, NO_WEBGL } from '../browser/support/chrome';
import { boardPoint, pagePoint, showsMove, tablePoint } from '../browser/support/locate';
import { seedRandomness } from '../browser/support/site-copy';
import { describeWith } from '../faults/support/programs';
import { Firefox } from './support/firefox';
import { Tab } from './support/tab';
import { WebKit } from './support/webkit';

const server = useServer();

const TABLE_TANK = { map: '1..2\n....\n....\n....\nbase 2 facing east', revivals: 0 };
const FRAIL = { ...PIRATE_TANK, armor: 1 };
const fromSketch = (position) => ({ position, options: position.options });

/** Each is one move from its end, with these dice. */
const ENDGAMES = {
  'pencil-battle': {
    ...fromSketch(pencilBattle([[[130, 108]], [[150, 108]]], { map: 'foothills' })),
    async win(tab) {
      await tab.press('Shoot');
      const tank = await pagePoint(tab, { x: 130, y: 108 });
      await tab.drag(...[0, 30, 60].map((pixels) => advance(tank, tank.isTurned ? 90 : 180, pixels)));
    },
  },
  'tank-wars': {
    ...fromSketch(
      tankWars([[[PIRATE_TANK, 20, 8]], [[FRAIL, 28, 8, 180, { hitPoints: 1 }]]], { map: 'quarry' }),
    ),
    seed: '01',
    async win(tab) {
      await tab.find('button', 'End turn');
      await tab.drag(await tablePoint(tab, { x: 28, y: 8 }));
      await tab.press('Fire');
    },
  },
  'table-tank': {
    options: TABLE_TANK,
    position: tableTank(TABLE_TANK.map, 2, TABLE_TANK),
    async win(tab, position) {
      await tab.find('.action-row');
      await tab.drag(await boardPoint(tab, position, { x: 2.5, y: 0.5 }));
      await tab.press('Drive and fire');
    },
  },
};

/** Runs in the home page: the mean colours of each cover in blocks of about 20 px, once all three are painted. */
function coverColours() {
  const covers = [...document.querySelectorAll('.cover canvas')].map((canvas) => {
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const sums = new Array(3 * 30 * 18).fill(0);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const block =
        Math.floor((18 * Math.floor(pixel / width)) / height) * 30 +
        Math.floor((30 * (pixel % width)) / width);
      for (const channel of [0, 1, 2])
        sums[3 * block + channel] += (data[4 * pixel + channel] * 30 * 18) / (width * height);
    }
    return sums;
  });
  return covers.length === 3 && covers.every((sums) => sums.some(Boolean)) && covers.flat();
}

/** The mean red of the lesson's lake, once it is drawn. Until then there is bare paper. */
async function redOfLake(page, screenshot) {
  const { x, y } = await pagePoint(page, { x: 192, y: 108 });
  return until(async () => {
    const { data, width } = PNG.sync.read(await screenshot());
    const pixels = range(-10, 10).flatMap((down) =>
      range(-10, 10).map((across) => (Math.round(y) + down) * width + Math.round(x) + across),
    );
    const [red, blue] = [0, 2].map((channel) => meanBy(pixels, (pixel) => data[4 * pixel + channel]));
    return blue > red + 10 && red;
  }, 'the lake');
}

async function inChromium(path, look) {
  const chromium = await launchChrome(NO_WEBGL);
  try {
    const page = await chromium.newPage({ reducedMotion: 'reduce' });
    await page.goto(server.url + path);
    return await look(page);
  } finally {
    await chromium.close();
  }
}

for (const Engine of [Firefox, WebKit])
  describeWith(Engine.programs, Engine.name, () => {
    const browser = new Engine();
    const tab = new Tab(browser);
    beforeAll(async () => {
      await browser.start();
      await browser.goto(server.url);
      // With the site copied, no script is lost with the server, so no page reloads by itself.
      const hasCopy = () => caches.match(document.baseURI, { ignoreVary: true }).then(Boolean);
      await until(() => tab.run(hasCopy), 'the offline copy');
      await tab.run(() => localStorage.setItem('tabletop-tanks:pace', '{"version":1,"value":"off"}'));
    });
    afterAll(() => browser.stop());

    /** Leaving a page fails whatever it was loading, which is no fault of the next. */
    async function visit(path) {
      const errors = [...browser.errors];
      await browser.goto('about:blank');
      browser.forgetErrors();
      expect(errors).toEqual([]);
      await browser.goto(server.url + path);
    }

    test('paints the games’ models, shadows and doodles as Chromium does', async () => {
      await visit('/');
      const own = await until(() => tab.run(coverColours), 'the covers');
      const usual = await inChromium('/', (page) => until(() => page.evaluate(coverColours), 'the covers'));
      const differences = own.map((value, index) => Math.abs(value - usual[index]));
      expect(mean(differences)).toBeLessThan(1);
      expect(Math.max(...differences)).toBeLessThan(30);
    });

    test('shades a lake on the board as Chromium does', async () => {
      await visit('/learn/pencil-battle/lake');
      await tab.find('.stage[data-seq="0"]');
      const own = await redOfLake(tab, () => browser.screenshot());
      const usual = await inChromium('/learn/pencil-battle/lake', async (page) => {
        await showsMove(page, 0);
        return redOfLake(page, () => page.screenshot());
      });
      expect(Math.abs(own - usual)).toBeLessThan(10);
    });

    test.each(Object.entries(ENDGAMES))(
      'creates, joins and finishes a match of %s across a restart, and opens its replay',
      async (game, { win, ...terms }) => {
        await visit(`/new/${game}`);
        await tab.press('', '.own-setup > summary');
        await tab.find('.gallery canvas');
        await tab.press('', 'form input[type=text]');
        await browser.type('A');
        await tab.press('Create match');
        await tab.find('.code');

        const { code } = await server.createMatch({ game, ...terms });
        await visit(`/m/${code}`);
        await tab.run(seedRandomness);
        await tab.press('Take a seat');
        await until(async () => (await server.get(`/api/matches/${code}`)).seats[0].name);
        await Guest.sit(server, code, 'Ben');
        await tab.find('.stage[data-seq="0"]');

        // A browser reports the connections that fail while the server is down.
        expect(browser.errors).toEqual([]);
        await server.kill();
        await until(() => tab.run(() => document.querySelector('.notice.problem') !== null));
        await server.start();
        await until(() => tab.run(() => !document.querySelector('.notice.problem')));
        browser.forgetErrors();

        await win(tab, terms.position);
        await tab.find('.ending', 'win');
        expect((await server.get(`/api/matches/${code}`)).outcome).toMatchObject({ winner: 0 });
        await visit(`/m/${code}?move=0`);
        await tab.find('.stage[data-seq="0"]');
        await tab.press('', '[aria-label="Play"]');
        await until(() => tab.run(() => document.querySelector('.stage[data-seq="1"]') !== null));
        expect(browser.errors).toEqual([]);
      },
    );
  });
