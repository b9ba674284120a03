import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { describeWithoutWebGl } from './support/browser';
import { phoneOf } from './support/chrome';
import { button, showsMove, sitDown } from './support/locate';
import { push, reach, scan } from './support/pages';

const server = useServer();
const PHONE = phoneOf(360, 740);
const codeOf = async (page) => (await page.waitForURL(/\/m\//), page.url().match(/\/m\/(\w+)/)[1]);
const partyButton = (page, name) => page.locator('.party-card').getByRole('button', { name });
const heading = (page, name) => page.getByRole('heading', { name });
const replayOf = (code) => server.get(`/api/matches/${code}/replay`);

describeWithoutWebGl('a lobby that grows', (open) => {
  test('a party gathers by the television’s code, and the host starts it by keyboard with those who came', async () => {
    const ada = await open(server.url);
    await reach(partyButton(ada, 'With friends'));
    const code = await codeOf(ada);
    await sitDown(ada, 'Ada');
    await ada.getByText('Room for 7 more').waitFor();
    expect([await ada.locator('.table-seat').count(), await button(ada, 'Start match').isDisabled()]).toEqual(
      [2, true],
    );

    const tv = await open(`${server.url}/tv/${code}`);
    const ben = await open(await scan(tv.locator('.scan-card .qr')), PHONE);
    await Guest.sit(server, code, 'Gatecrasher');
    await sitDown(ben, 'Ben');
    await heading(ben, /Waiting for .Ada. to start/).waitFor();
    expect(await ben.locator('.party-controls').count()).toBe(0);

    await ada.getByLabel('Strength of the bot').selectOption('Hard bot');
    await reach(button(ada, 'Add a bot'));
    await tv.getByText('Hard bot').waitFor();
    // This leaves a gap before Ben, so the start gives him another seat.
    await reach(ada.getByRole('button', { name: /Remove .Gatecrasher/ }));
    await button(ada, 'Yes, give it away').click();
    await tv.getByText('Room for 5 more').waitFor();
    await reach(button(ada, 'Start with 3'));
    await Promise.all([ada, ben, tv].map((page) => page.locator('.stage[data-seq] canvas').waitFor()));
    expect((await replayOf(code)).header.names).toEqual(['Ada', 'Ben', expect.stringMatching(/hard/i)]);
  });

  test('a party’s rematch takes a newcomer, and starts without the host who has left', async () => {
    const seats = ['human', 'human', 'human'];
    const { code, hostToken } = await server.createMatch({
      game: 'pencil-battle',
      preset: 'party',
      seats,
      clock: null,
    });
    const gone = [await Guest.sit(server, code, 'Ada', { hostToken }), await Guest.sit(server, code, 'Ben')];
    const cy = await open(`${server.url}/m/${code}`, PHONE);
    await sitDown(cy, 'Cy');
    await showsMove(cy, 0);
    for (const [seat, { room }] of gone.entries()) room.send('resign', { seat });
    await button(cy, 'Rematch').waitFor();
    await Promise.all(gone.map(({ room }) => room.leave()));
    await push(button(cy, 'Rematch'));
    await cy.locator('.party-controls').waitFor();

    const di = await open(cy.url(), PHONE);
    await sitDown(di, 'Di');
    await cy.getByText(/It starts without .Ada. and .Ben./).waitFor();
    await push(button(cy, 'Start with 2'));
    await Promise.all([cy, di].map((page) => showsMove(page, 0)));
    expect((await replayOf(await codeOf(di))).header.names).toEqual(['Cy', 'Di']);
  });

  test('one tap starts a party with five bots, on the party’s clock', async () => {
    const page = await open(`${server.url}/new/pencil-battle`, PHONE);
    await push(partyButton(page, 'With bots'));
    await page.locator('.stage[data-seq] canvas').waitFor();
    const { room } = await Guest.join(server, await codeOf(page));
    expect(room.state.toJSON()).toMatchObject({ party: true, turnSeconds: 20, seats: { length: 6 } });
  });

  test('two people at one device set up a short party with no clock', async () => {
    const page = await open(`${server.url}/new/pencil-battle`, PHONE);
    await push(button(page, 'Teams, clock or one device'));
    for (let count = 8; count > 2; count--) await button(page, 'Players: less').press('Enter');
    await page.getByLabel('Seat 2', { exact: true }).selectOption('This device');
    await page.getByLabel('Your name').fill('Ada');
    await page.getByLabel('Name for seat 2').fill('Ben');
    await page.getByLabel('Clock').selectOption('No clock');
    await button(page, 'Rounds: less').press('Enter');
    expect(await page.locator('.gallery').count()).toBe(0);
    await button(page, 'Start match').press('Enter');
    await showsMove(page, 0);
    const { room, snapshot } = await Guest.join(server, await codeOf(page));
    expect([room.state.turnSeconds, snapshot.options.party]).toEqual([0, { rounds: 7 }]);
  });

  test('a club’s table can be a party, which gets eight seats and the party’s clock', async () => {
    const ada = await open(`${server.url}/clubs`, PHONE);
    await ada.getByLabel('Name of the club').fill('Thursday Tanks');
    await ada.getByLabel('Your name').fill('Ada');
    await push(button(ada, 'Create the club'));
    await push(button(ada, 'Open a table'));
    await ada.getByLabel('Rules').selectOption('Party');
    await button(ada, 'All against all').waitFor();
    await push(ada.locator('dialog button.primary'));
    await ada.getByText('Room for 7 more').waitFor();
    expect(await ada.locator('.lobby-facts .tag').allTextContents()).toEqual([
      'Party · 8 rounds',
      '20 seconds a round',
    ]);
  });

  test('the host of a match in turns adds seats and takes them away', async () => {
    const ada = await open(server.url, PHONE);
    await push(
      ada.getByRole('article', { name: 'Table Tank' }).getByRole('button', { name: 'Invite a friend' }),
    );
    const code = await codeOf(ada);
    await sitDown(ada, 'Ada');
    for (const free of [2, 3]) {
      await button(ada, 'Add a seat').press('Enter');
      await heading(ada, `Waiting for ${free} more players`).waitFor();
    }
    expect(await button(ada, 'Add a seat').count()).toBe(0);
    await button(ada, 'Remove a seat').press('Enter');
    await heading(ada, 'Waiting for 2 more players').waitFor();
    await Guest.sit(server, code, 'Ben');
    await push(button(ada, 'Start with 2'));
    await showsMove(ada, 0);
    expect((await replayOf(code)).header.options.map).toContain('Paddock');
  });
});
