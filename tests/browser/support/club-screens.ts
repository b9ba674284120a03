// The tools use this file too, so it has types.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { EventView } from '@tabletop-tanks/shared/club/views';
import { range } from 'es-toolkit';
import type { Page } from 'playwright-core';
import type { TestServer } from '../../../server/test/support/server';

const NAMES = 'Ben Cy Di Eve Flo Gus Hal Ivy Jo Maximiliana-Wilhelmina 李雷 Zoë'.split(' ');

type Show = (name: string, path: string | null, selector: string) => Promise<void>;

/** Visits each of a club's screens. The page's player creates the club, and the other members use the API. */
export async function visitClubScreens(page: Page, server: TestServer, show: Show) {
  async function call<Answer>(token: string, path: string, body?: object): Promise<Answer> {
    const answer = await server.request(`/api${path}`, {
      body,
      headers: { Authorization: `Bearer ${token}` },
    });
    if (answer.status >= 300) throw new Error(`${path}: ${answer.text}`);
    return answer.body as Answer;
  }
  const showDialog = async (name: string, opener: string, selector = 'h2') => {
    await page.locator(opener).first().click();
    await show(name, null, `dialog ${selector}`);
    await page.keyboard.press('Escape');
  };

  await show('new-club', '/clubs', '.club-door');
  await page.locator('.club-door input').first().fill('Thursday Tanks');
  await page.locator('.club-door input').last().fill('Ada');
  await page.keyboard.press('Enter');
  await show('club-empty', null, '.invite .qr');
  const code = await page.locator('.code').innerText();
  const owner = at(await page.context().cookies(), 0).value;
  const players: { id: string; token: string }[] = [];
  for (const number of range(32)) {
    const name = NAMES[number] ?? `${at(NAMES, number % 9)}${number}`;
    const player = (await server.request('/api/players', { body: { name } })).body as (typeof players)[0];
    await call(player.token, `/clubs/${code}/members`, {});
    players.push(player);
  }

  await show('screen-arrivals', `/c/${code}/tv`, '.arrivals li');

  /** Starts a club event, decides its first `decided` pairings by ruling, and shows it. */
  async function showEvent(name: string, format: string, size: number, decided: number) {
    const request = { format, game: 'table-tank', players: players.slice(0, size).map(({ id }) => id) };
    const path = `/clubs/${code}/events/${(await call<{ id: string }>(owner, `/clubs/${code}/events`, request)).id}`;
    for (const step of range(decided)) {
      const { pairings } = await call<EventView>(owner, path);
      const pairing = pairings.findIndex(({ legs }) => legs.length > 0);
      await call(owner, `${path}/actions`, { type: 'rule', pairing, verdict: step % 3 === 0 ? 1 : 0 });
    }
    await show(name, `/c/${code}`, '.event .quiet-link');
    await show(`screen-${name}`, `/c/${code}/tv`, '.interval h1');
    return () => call(owner, `${path}/actions`, { type: 'end' });
  }

  const endKnockout = await showEvent('bracket-of-5', 'knockout', 5, 2);
  await page.goBack();
  await showDialog('event-pairing', '.pairing.live button');
  await showDialog('organise', '.event > .row button');
  await endKnockout();
  await (
    await showEvent('bracket-of-32', 'knockout', 32, 21)
  )();
  await (
    await showEvent('league-of-12', 'league', 12, 40)
  )();
  await (
    await showEvent('winner-stays', 'winner-stays', 6, 5)
  )();
  await showEvent('champion', 'knockout', 4, 3);
  await page.goBack();
  await showDialog('put-on-tv', '.starters > button:nth-child(4)', 'input');
  for (const [index, name] of ['new-event', 'pair-up', 'open-table'].entries())
    await showDialog(name, `.starters > button:nth-child(${index + 1})`, 'select:has(option) >> nth=2');

  const seats = (match: number) =>
    [match % 5, 5 + (match % 3)].map((number, side) => {
      const result = (side === 0) === match % 7 < 4 ? 'won' : 'lost';
      return { player: at(players, number).id, bot: null, side, result };
    });
  for (const match of range(30))
    server.sql(`INSERT INTO club_results (club, code, game, seats, is_rated, finished_at)
      SELECT id, 'M${match}', 'table-tank', '${JSON.stringify(seats(match))}', 1, ${Date.UTC(2026, 0, match)}
      FROM clubs WHERE code = '${code}'`);
  await show('club-record', `/c/${code}/record`, '.rating-chart');
  await call(at(players, 0).token, `/clubs/${code}/shelf`, {
    shelf: 'armies',
    name: 'Iron Ducks',
    text: '{}',
  });
  await show('club-shelf', `/c/${code}/shelf`, '.seat-row');
  await show('club-members', `/c/${code}/members`, '.invite .qr');
  await showDialog('club-member', '.seat-row button');
  const other = await call<{ code: string }>(at(players, 0).token, '/clubs', { name: 'Monday Tanks' });
  await show('club-invitation', `/c/${other.code}`, '.club-door');
}
