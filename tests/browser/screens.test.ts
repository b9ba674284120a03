import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { PIRATE_TANK } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { Guest, tokenOf } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { phoneOf } from './support/chrome';
import { button, openOwnSetup, showsMove, sitDown, stageBox, tablePoint } from './support/locate';
import { startAgainstScript } from './support/matches';
import { keptItems, positionOf, push, tap } from './support/pages';
import { confirmButton, planTurn } from './support/table-tank';

const server = useServer();
const device = phoneOf(375, 553);
const design = (kind, [move, range, damage, armor], ...specialties) => ({
  name: 'Test',
  class: kind,
  move,
  range,
  damage,
  armor,
  specialties,
});
const SKIFF = design('light', [8, 12, 4, 1]);

/** Tank Wars on an empty table. Each tank is `[design, x, y, more?]`, and the first side is to act. */
function battle(own, enemies, request = {}) {
  const { rules } = tankWars;
  const options = unwrap(configureGame(rules, { map: {}, first: 0, budget: 300, ...request }, 2));
  const start = rules.start(
    options,
    [own, enemies].map((army) => ({ name: 'Test', tanks: army.map(([tank]) => tank) })),
  );
  const tanks = [...own, ...enemies].map(([, x, y, more], index) => ({
    ...start.tanks[index],
    status: 'alive',
    pose: { x, y, heading: index < own.length ? 0 : 180 },
    ...more,
  }));
  return { game: 'tank-wars', options, position: { ...start, tanks, phase: 'fighting', round: 1 }, device };
}

describeWithoutWebGl('the screens', (open) => {
  test.each(['Pencil Battle', 'Tank Wars', 'Table Tank'])(
    'one tap on the home page starts %s against a bot',
    async (name) => {
      // With motion, so that an error in the opening's animations fails the test.
      const page = await open(server.url, { ...device, reducedMotion: 'no-preference' });
      await push(page.getByRole('article', { name }).getByRole('button', { name: 'Play a bot' }));
      if (name === 'Tank Wars') {
        await page.locator('.armies canvas').nth(2).waitFor();
        expect(await page.locator('.armies button bdi').allInnerTexts()).toEqual([
          'Pirates',
          'Iron Wall',
          'Long Guns',
        ]);
        await push(page.locator('.armies button').first());
      }
      if (name !== 'Table Tank') await push(button(page, 'Done'));
      if (name === 'Pencil Battle') await push(button(page, 'Shoot'));
      await page.locator('.gesture .hand').waitFor();
      expect(await page.locator('.player').nth(1).textContent()).toContain('Easy bot');
    },
  );

  test('Invite a friend opens a lobby with the invitation first, and a latecomer is told that the seats are gone', async () => {
    const page = await open(server.url, device);
    await push(
      page.getByRole('article', { name: 'Table Tank' }).getByRole('button', { name: 'Invite a friend' }),
    );
    const code = await page.locator('.lobby > :first-child .code').innerText();
    const seat = await button(page, 'Take a seat').boundingBox();
    expect(seat.y + seat.height).toBeLessThan(553);
    const late = await open(`${server.url}/m/${code}`, device);
    await button(late, 'Take a seat').waitFor();
    await sitDown(page, 'Ada');
    await Guest.sit(server, code, 'Ben');
    await late.getByText('The last seat is taken').waitFor({ state: 'attached' });
  });

  test('a tank moves and fires in three taps, the next is offered, and the aids are in words too', async () => {
    const { code, page } = await startAgainstScript(
      open,
      server,
      battle(
        [
          [PIRATE_TANK, 10, 18],
          [PIRATE_TANK, 10, 26],
        ],
        [[PIRATE_TANK, 30, 18]],
      ),
    );
    await page.locator('.gesture .hand').waitFor();
    await page.locator('.in-words summary').press('Enter');
    await page
      .getByText(/^\W?Pirate Tank\W? 3: 18 in at 270°. Within reach after a move. Hurt 23%, kill 2%/)
      .waitFor();
    await page
      .getByText(/Next turn \W?Pirate Tank\W? 1 can be attacked by \W?Pirate Tank\W? 3 \(hurt 4\d%/)
      .waitFor();
    await page.locator('.in-words summary').press('Enter');
    await tap(page, await tablePoint(page, { x: 18, y: 18 }));
    await tap(page, await tablePoint(page, { x: 30, y: 18 }));
    await push(button(page, 'Drive and fire'));
    await showsMove(page, 2);
    expect((await positionOf(server, code)).entries.map(({ intent }) => [intent.type, intent.tank])).toEqual([
      ['move', 0],
      ['attack', 0],
    ]);
    await push(page.getByRole('button', { name: /^Details/ }));
    expect(
      await page
        .locator('dialog .roster button')
        .evaluateAll((all) => all.map(({ ariaLabel, ariaPressed }) => `${ariaLabel} ${ariaPressed}`)),
    ).toEqual(['Pirate Tank 1: done false', 'Pirate Tank 2: can still move and attack true']);
    expect(await page.locator('.gesture .hand').count()).toBe(0);
  });

  test('the camera keeps a mission’s flag in view, far from the tanks', async () => {
    const page = await open(`${server.url}/campaign/tank-wars/gate`, device);
    await showsMove(page, 0);
    await page.keyboard.press('Escape');
    for (const x of [3, 9]) expect((await tablePoint(page, { x, y: 18 })).isInView).toBe(true);
  });

  test('the host can turn the aids off', async () => {
    const { page } = await startAgainstScript(open, server, {
      ...battle([[PIRATE_TANK, 10, 18]], [[PIRATE_TANK, 20, 18]]),
      aids: false,
    });
    await page.locator('.in-words summary').press('Enter');
    await page.getByText(/Open to attack\.$/).waitFor();
    expect(await page.locator('.in-words').innerText()).not.toMatch(/%/);
  });

  test('a close combat tank drives up to an enemy, whether the enemy is tapped or the ground beside it', async () => {
    const { page } = await startAgainstScript(
      open,
      server,
      battle([[design('light', [12, 5, 7, 1], 'close-combat-weapon'), 20, 18]], [[SKIFF, 28, 18]]),
    );
    await tap(page, await tablePoint(page, { x: 26.7, y: 18 }));
    await page.getByText(/Can hit .?Test.? 2/).waitFor();
    await push(button(page, 'Cancel'));
    await tap(page, await tablePoint(page, { x: 28, y: 18 }));
    await button(page, 'Drive and strike').waitFor();
  });

  test('the score waits for the blast; the winning shot plays again, a tap skips it, and the card says why', async () => {
    const gun = design('super-heavy', [2, 12, 12, 1], 'explosive-shell', 'automatic-fire');
    const victims = [
      [28, 18],
      [29, 16],
      [29, 20],
    ];
    const request = battle(
      [[gun, 18, 18]],
      victims.map((spot) => [SKIFF, ...spot]),
    );
    const { code, page } = await startAgainstScript(open, server, {
      ...request,
      seed: '08',
      device: { ...device, reducedMotion: 'no-preference' },
    });
    await page.evaluate(() => {
      window.scoresAtBlasts = [];
      // Only a blast buzzes in several pulses.
      navigator.vibrate = (pattern) =>
        pattern.length > 1 &&
        window.scoresAtBlasts.push(document.querySelector('.player .counter b').textContent);
      const look = () => {
        const notices = [...document.querySelectorAll('.notice')].map(({ textContent }) => textContent);
        window.encore = notices.find((text) => text.startsWith('Once more'));
        if (!window.encore) return requestAnimationFrame(look);
        document.querySelector('.stage').click();
      };
      look();
    });
    // With these dice, one shot ends it.
    expect((await server.get(`/api/matches/${code}/replay`)).header.nonces).toEqual(['a'.repeat(32), 'Ben']);
    await tap(page, await tablePoint(page, { x: 28, y: 18 }));
    await push(button(page, 'Fire'));
    await showsMove(page, 1);
    const card = page.getByRole('region', { name: 'How it ended' });
    await card
      .getByText(/In round 1, \W?Test\W? 1 destroyed \W?Test\W? 4, the last tank that .Ben. had/)
      .waitFor();
    await card.getByText(/damage in one blow/).waitFor();
    await card.getByRole('button', { name: 'Rematch' }).waitFor();
    expect(await page.evaluate(() => [window.encore, window.scoresAtBlasts.slice(0, 3)])).toEqual([
      'Once more, slowly. Tap to skip.',
      ['0', '12', '24'],
    ]);
  });

  test('a turn lost to an EMP says so, and a loss at the round limit gives the figures', async () => {
    const request = battle([[SKIFF, 4, 4]], [[SKIFF, 24, 20, { disabled: true }]], { rounds: 2 });
    const { code, page } = await startAgainstScript(open, server, request);
    const endTurn = async () => [
      await push(button(page, 'End turn')),
      await push(button(page, 'Yes, end it')),
    ];
    await endTurn();
    await page.locator('.notice', { hasText: 'loses the turn: an EMP has disabled every tank' }).waitFor();
    await endTurn();
    await showsMove(page, 2);
    const ben = await Guest.join(server, code, { token: tokenOf('Ben') });
    ben.send('act', { seq: 2, intent: { type: 'end-turn' } });
    await page
      .locator('.ending')
      .getByText(/level at 0\. So the tank nearest the centre decides: .Ada. \(24.41 in\) and .Ben. \(2 in\)/)
      .waitFor();
    await page.getByRole('heading', { name: /^Not this time: .Ben. wins/ }).waitFor();
  });

  test('whoever places second can read an enemy’s card, and a defender is not asked to move', async () => {
    const { page, rival } = await startAgainstScript(open, server, {
      game: 'tank-wars',
      options: { first: 1 },
      loadout: { tanks: [PIRATE_TANK] },
      device,
    });
    await rival.move();
    await showsMove(page, 1);
    await tap(page, await tablePoint(page, rival.state.tanks.at(-1).pose));
    await page.getByText('8/8 hit points · Rocket ×2').waitFor();
    await push(page.getByRole('button', { name: /^Details/ }));
    await page.getByText(/8\/8 hit points, Move 10/).waitFor();
    await page.goto(`${server.url}/new/pencil-battle`);
    await push(
      page.getByRole('group', { name: 'Hold the Line' }).getByRole('button', { name: 'Play a bot' }),
    );
    await push(button(page, 'Done'));
    await page.getByText('A defender cannot move').waitFor();
    expect(await button(page, 'Move').count()).toBe(0);
  });

  test('a translated page still says whose turn it is, larger text grows, and a move that waits says so', async () => {
    const { page, rival } = await startAgainstScript(open, server, {
      options: { first: 1 },
      device: phoneOf(390, 720),
    });
    await page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(
          Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }),
        );
    });
    await page.getByText(/BEN. TO PLAY/).waitFor();
    await rival.move();
    await showsMove(page, 1);
    expect(await page.locator('.turn').innerText()).toBe('Your turn');

    const sizes = () =>
      page.evaluate(() =>
        ['.turn', '.hint', '.action-row > button:not(.square)', '.player'].map((part) =>
          parseFloat(getComputedStyle(document.querySelector(part)).fontSize),
        ),
      );
    const before = await sizes();
    await page.evaluate(() => (document.documentElement.style.fontSize = '24px'));
    expect((await sizes()).map((size, index) => Math.round((10 * size) / before[index]))).toEqual([
      15, 15, 15, 15,
    ]);
    expect((await stageBox(page)).height).toBeGreaterThan(200);

    await page.evaluate(() => (WebSocket.prototype.send = () => undefined));
    await planTurn(page, { state: rival.state, seat: 0, seq: 1 });
    await push(confirmButton(page));
    await page.getByText(/Sending your move|Your move goes as soon as/).waitFor();
  });

  test('a chosen table, a linked army and the rival in the odds stay as they are, and long names are printed whole', async () => {
    const page = await open(`${server.url}/new/tank-wars`, phoneOf(390, 720));
    await openOwnSetup(page);
    await push(page.getByRole('button', { name: 'Quarry' }));
    await push(page.getByRole('group', { name: 'Players' }).getByRole('button', { name: '3' }));
    expect(await page.getByRole('button', { name: 'Quarry' }).getAttribute('aria-pressed')).toBe('true');

    const name = 'Queen Anne’s Revenge II';
    const link = (title, tanks) =>
      `${server.url}/garage#army=${Buffer.from(JSON.stringify({ name: title, tanks })).toString('base64url')}`;
    const giant = { ...design('super-heavy', [2, 5, 3, 3]), name };
    for (const [title, tank] of [
      ['First', SKIFF],
      ['Second', giant],
      ['First', SKIFF],
    ]) {
      await page.goto('about:blank');
      await page.goto(link(title, [tank]));
      await until(async () => (await page.getByLabel('Army name').inputValue()) === title);
    }
    expect((await keptItems(page, 'armies')).length).toBe(2);
    const rival = page.getByLabel('Rival tank');
    await rival.selectOption({ label: `${name} (Super Heavy)` });
    await push(button(page, 'Add a tank'));
    expect(await rival.evaluate((list) => list.selectedOptions[0].text)).toBe(`${name} (Super Heavy)`);
    await page.getByLabel('Army', { exact: true }).selectOption({ label: 'Second' });
    await page.emulateMedia({ media: 'print' });
    expect(
      await page.locator('.print-sheet bdi').evaluate((title) => title.scrollWidth <= title.clientWidth),
    ).toBe(true);
  });

  test('at 320 px and in Spanish, the invitation, the garage and the rule books keep all their words in view', async () => {
    const { code } = await server.createMatch();
    const page = await open(server.url, { ...phoneOf(320, 568), locale: 'es' });
    const isCutOff = () =>
      [...document.querySelectorAll('.code, .segments button, td')]
        .filter((part) => {
          const isBeyond = part.getBoundingClientRect().right > innerWidth && !part.closest('table');
          return isBeyond || part.scrollWidth > part.clientWidth + 1;
        })
        .map((part) => part.textContent);
    for (const [path, last] of [
      [`m/${code}`, '.code'],
      ['garage', '.stat-card'],
      ['rules/tank-wars', 'td'],
    ]) {
      await page.goto(`${server.url}/${path}`);
      await page.locator(last).first().waitFor();
      expect(await page.evaluate(isCutOff)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });

  test('with one replay open, another can be chosen', async () => {
    const page = await open(`${server.url}/replay`, device);
    for (const map of ['matchbox', 'back-garden']) {
      const { code } = await server.createMatch({ seats: ['easy', 'easy'], options: { map } });
      await until(async () => (await server.get(`/api/matches/${code}`)).outcome);
      const replay = await server.get(`/api/matches/${code}/replay`);
      await page.getByLabel('Choose a replay file').setInputFiles({
        name: 'a.json',
        mimeType: 'text/plain',
        buffer: Buffer.from(JSON.stringify(replay)),
      });
      await page.locator(`input[type=range][max="${replay.entries.length}"]`).waitFor();
      await push(button(page, 'Menu'));
      await push(button(page, 'Open another'));
    }
  });
});
