import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { games } from '@tabletop-tanks/shared/games';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { button, showsMove } from './support/locate';

const server = useServer();
const MOST_TABS = 120;

/** Tabs forward or back until the control has the focus, as a person would. */
async function tabTo(control) {
  const page = control.page();
  const wayThere = (target) =>
    target === document.activeElement
      ? null
      : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Shift+Tab'
        : 'Tab';
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await control.evaluate(wayThere);
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function use(control, text = null) {
  await tabTo(control);
  if (text !== null) await control.page().keyboard.type(text);
  await control.page().keyboard.press('Enter');
}

async function useTimes(control, times) {
  for (let count = 0; count < times; count++) await use(control);
}

const named = (page, name) => page.getByRole('button', { name }).first();

/** Lining up moves the focus to the confirmation, so Enter is all that is left. */
async function confirm(page, name) {
  await named(page, name).and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Enter');
}

const PLAYERS = {
  'Table Tank': {
    async create(page) {
      await use(named(page, 'Matchbox'));
      await useTimes(button(page, 'Revivals: less'), 3);
      await use(page.getByRole('textbox', { name: 'Your name' }), 'Ada');
    },
    async act(page) {
      await use(page.getByRole('group', { name: 'Places to stop' }).getByRole('button').first());
      await confirm(page, /^(Drive|Drive and fire|Confirm|Go anyway)$/);
    },
  },
  'Pencil Battle': {
    async create(page) {
      await use(page.getByRole('group', { name: 'Duel' }).getByRole('button', { name: 'Invite a friend' }));
      await page.locator('.code').waitFor();
      await use(page.getByRole('textbox', { name: 'Your name' }), 'Ada');
      await use(named(page, /Standard/));
    },
    async act(page, { phase }) {
      if (phase === 'placing') return use(button(page, 'Done'));
      const target = named(page, /^Square 1: [\d.]+ mm at \d+°/);
      if (/Beyond reach/.test(await target.innerText()))
        await use(page.getByRole('spinbutton', { name: 'Distance in mm' }), '25');
      else await use(target);
      await confirm(page, /^Flick$/);
    },
  },
  'Tank Wars': {
    async create(page) {
      await useTimes(button(page, 'Budget in cp: less'), 3);
      await use(page.getByRole('textbox', { name: 'Your name' }), 'Ada');
      await use(named(page, 'Pirates'));
    },
    async act(page, { phase }) {
      if (phase === 'placing') return use(button(page, 'Done'));
      const target = named(page, /in at \d+°\. Open to attack/);
      await page.getByRole('list', { name: 'Round this tank' }).waitFor();
      const isInRange = (await target.count()) > 0;
      await use(isInRange ? target : button(page, 'Line up this move'));
      await confirm(page, isInRange ? /^Fire$/ : /^Drive$/);
    },
  },
};

describeWithoutWebGl('with the keyboard alone', (open) => {
  test.each(Object.entries(PLAYERS))(
    'a match of %s is created, played to its end and replayed',
    async (title, { create, act }) => {
      const page = await open(server.url, { viewport: { width: 1000, height: 700 } });
      await page.route('**/api/matches', async (route) => {
        const response = await route.fetch();
        if (response.status() === 201) server.fixSeed((await response.json()).code, '07');
        await route.fulfill({ response });
      });
      await use(page.getByRole('link', { name: `Set up: ${title}` }));
      await use(page.getByText('Or set up your own'));
      await create(page);
      const code = await page.locator('.code').innerText();
      const { game } = await until(async () => {
        const match = await server.get(`/api/matches/${code}`);
        return match.seats[0].name && match;
      });
      const { rules, bots } = games[game];
      const { options } = (await Guest.join(server, code)).snapshot;
      const rival = await Guest.sit(server, code, 'Ben', {
        loadout: bots.easy.chooseLoadout(options, seededDice('Ben')),
      });
      await until(() => rival.state);
      await showsMove(page, 0);
      await use(page.locator('summary', { hasText: 'In words' }));

      const banner = await page.locator('.turn-bar > [aria-live]').elementHandle();

      while (!rules.outcome(rival.state)) {
        const { seq, state } = rival;
        // Both act at once while Tank Wars sets up.
        await Promise.all(
          rules.toAct(state).map((seat) => (seat === rival.seatToAct ? rival.move() : act(page, state))),
        );
        await until(() => rival.seq > seq);
        await showsMove(page, rival.seq);
        expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');
      }
      await page.getByRole('heading', { name: /win|draw/ }).waitFor();
      expect(await banner.evaluate((region) => region.isConnected && region.textContent)).toMatch(/win|draw/);
      expect(await page.getByRole('log', { name: 'Events' }).textContent()).toMatch(/Ada|Ben|destroyed/);
      expect(
        await page.getByRole('list', { name: 'Position' }).getByRole('listitem').count(),
      ).toBeGreaterThan(1);

      await tabTo(page.getByRole('slider', { name: 'Move' }));
      await page.keyboard.press('Home');
      await showsMove(page, 0);
      await use(button(page, 'One move on'));
      await showsMove(page, 1);
    },
  );

  test('a match is joined by its code, and ? lists the keys', async () => {
    const { code } = await server.createMatch();
    await Guest.sit(server, code, 'Ben');
    const page = await open(server.url);
    await use(page.getByRole('textbox', { name: 'Have a code?' }), code);
    await use(page.getByRole('textbox', { name: 'Your name' }), 'Ada');
    await showsMove(page, 0);
    await page.keyboard.press('?');
    await page.getByRole('dialog', { name: 'Keys' }).getByText('Step, and then guard').waitFor();
  });
});
