import { readFileSync } from 'node:fs';
import { PIRATE_TANK } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { distance, shortestTurn } from '@tabletop-tanks/shared/geometry/point';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { describeWithoutWebGl } from './support/browser';
import { PHONE } from './support/chrome';
import { button, showsMove, sitDown, tablePoint } from './support/locate';
import { positionOf, tap } from './support/pages';
import { carryOut, playOrder } from './support/tank-wars';

const server = useServer();

async function press(page, name, times) {
  for (let count = 0; count < times; count++) await button(page, name).click();
}

describeWithoutWebGl('Tank Wars', (open) => {
  test('a tank built in the garage is fielded against a second player, and the match is finished while a spectator watches', async () => {
    const { code } = await server.createMatch({ game: 'tank-wars', options: { budget: 40 } });
    const ada = await open(`${server.url}/garage`);
    await ada.getByLabel('Army name').fill('Home Guard');
    await ada.getByLabel('Tank name').fill('Teapot');
    await button(ada, 'Heavy').click();
    await press(ada, 'Damage: more', 4);
    await ada.getByText('0 of 14 System Points left').waitFor();
    await button(ada, 'Armor: more').click();
    await ada.getByText('That needs 15 System Points, and a Heavy has 14.').waitFor();
    await ada.getByText('Heavy · 35 cp').first().waitFor();

    await ada.goto(`${server.url}/m/${code}`);
    await sitDown(ada, 'Ada');
    await ada.getByRole('button', { name: 'Home Guard' }).click();
    const ben = await open(`${server.url}/m/${code}`, PHONE);
    await sitDown(ben, 'Ben');
    await ben.getByRole('button', { name: 'Pirates' }).click();
    const spectator = await open(`${server.url}/m/${code}`);
    await showsMove(spectator, 0);
    // The next attack's dice replace these.
    await spectator.evaluate(() => {
      window.throwsSeen = new Set();
      const note = () =>
        window.throwsSeen.add(
          [...document.querySelectorAll('.tray svg')].map((die) => die.childElementCount).join(),
        );
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    });

    let position;
    do {
      position = await playOrder(server, code, [ada, ben]);
      const { events } = position.entries.at(-1);
      const faces = events.flatMap((event) =>
        event.type === 'aimed'
          ? [event.roll]
          : event.type === 'struck'
            ? [...event.damage, ...event.armor]
            : [],
      );
      if (faces.length > 0)
        await spectator.waitForFunction((thrown) => window.throwsSeen.has(thrown), faces.join());
    } while (!position.outcome);

    expect(position.state.tanks[0].design).toMatchObject({ name: 'Teapot', class: 'heavy', damage: 7 });
    expect(position.outcome.reason).toBe('last-standing');
    await spectator.getByRole('heading', { name: /wins/ }).waitFor();
  });

  test('a move takes a waypoint and a heading, and pointing at an enemy gives the odds from where it would end', async () => {
    const { code } = await server.createMatch({ game: 'tank-wars', options: { map: 'prairie', budget: 25 } });
    const ben = await Guest.sit(server, code, 'Ben', { seat: 1, loadout: { tanks: [PIRATE_TANK] } });
    const ada = await open(`${server.url}/m/${code}`);
    await sitDown(ada, 'Ada');
    await ada.getByRole('button', { name: 'Pirates' }).click();
    await until(() => ben.state);
    // Ben drives at Ada twice, and she waits for him.
    while (ben.state.tanks[1].pose.x !== 22 || ben.seatToAct === 1) {
      const { seq, state } = ben;
      const advance = state.tanks[1].moved
        ? { type: 'end-turn' }
        : { type: 'move', tank: 1, path: [{ steer: 'straight', length: 10 }] };
      if (ben.seatToAct === 1)
        ben.send('act', { seq, intent: state.phase === 'placing' ? ben.chooseIntent() : advance });
      else await carryOut(button(ada, state.phase === 'placing' ? 'Done' : 'End turn'));
      await until(() => ben.seq > seq);
      await showsMove(ada, ben.seq);
    }
    const [enemy, waypoint, goal] = [
      { x: 22, y: 18 },
      { x: 9, y: 16.5 },
      { x: 12.5, y: 18 },
    ];
    const pointAtEnemy = async () =>
      ada.mouse.move(...Object.values(await tablePoint(ada, enemy)).slice(0, 2));
    await pointAtEnemy();
    await ada.getByText('Out of range: the target is 14 inches away').waitFor();

    await tap(ada, await tablePoint(ada, waypoint));
    await button(ada, 'Add a waypoint here').click();
    await tap(ada, await tablePoint(ada, goal));
    await ada.getByText('Can hit Pirate Tank 2').waitFor();
    await ada.getByText(/of 10 in\./).waitFor();
    await press(ada, 'Turn right', 2);
    await pointAtEnemy();
    await ada.getByText('hit 50%, damage 22.7%, kill 1.8%').waitFor();
    const { seq } = ben;
    await button(ada, 'Drive').click();
    await showsMove(ada, seq + 1);
    const { state, entries } = await positionOf(server, code);
    expect(distance(state.tanks[0].pose, goal)).toBeLessThan(0.15);
    expect(shortestTurn(state.tanks[0].pose.heading)).toBeGreaterThan(50);
    expect(entries.at(-1).intent.path[0].steer).toBe('left');
  });

  test('an army is kept, shared by link, saved, opened and printed, and a bad file leaves the draft alone', async () => {
    const page = await open(`${server.url}/garage`, PHONE);
    await page.getByLabel('Army name').fill('Café <b>戦車</b>');
    await button(page, 'Duplicate').click();
    await page.getByRole('button', { name: /^EMP/ }).click();
    await page.reload();
    await page.getByText('57 cp', { exact: true }).waitFor();
    expect(await page.getByRole('row', { name: /^Gun/ }).innerText()).toMatch(/50%\s+22.7%\s+1.8%\s+0.84/);

    await button(page, 'Share by link').click();
    const friend = await open(await page.getByLabel('Link to this army').inputValue());
    await friend.getByText('57 cp', { exact: true }).waitFor();
    const [saved] = await Promise.all([friend.waitForEvent('download'), button(friend, 'Save file').click()]);
    const text = readFileSync(await saved.path(), 'utf8');
    expect([saved.suggestedFilename(), JSON.parse(text)]).toMatchObject([
      'Café-b-戦車-b.army.json',
      { version: 1, name: 'Café <b>戦車</b>', tanks: [{ damage: '3D6' }, { specialties: ['emp'] }] },
    ]);

    const choose = (content) =>
      page
        .getByLabel('Open file')
        .setInputFiles({ name: 'army.json', mimeType: 'application/json', buffer: Buffer.from(content) });
    await choose(text.replace('"move"', '"speed"'));
    await page.getByText('no field called “army.tanks.0.speed”').waitFor();
    await choose(text.replace('Café', 'Second'));
    await page.locator('option', { hasText: 'Second' }).waitFor({ state: 'attached' });
    expect(await page.getByLabel('Army', { exact: true }).locator('option').count()).toBe(2);

    await page.emulateMedia({ media: 'print' });
    expect([
      await page.locator('.stat-card:visible').count(),
      await page.locator('button:visible').count(),
    ]).toEqual([2, 0]);
  });
});
