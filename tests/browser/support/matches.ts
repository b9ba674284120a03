import { Guest } from '../../../server/test/support/guest';
import { until } from '../../../server/test/support/wait';
import { button, showsMove, sitDown } from './locate';
import { push } from './pages';

const PICKS = { 'pencil-battle': /Standard|Long and soft/, 'tank-wars': /Pirates/ };

export const pickLoadout = async (page, game) =>
  PICKS[game] && push(page.getByRole('button', { name: PICKS[game] }).first());

/** Against a bot, only Tank Wars asks for a choice before the match starts. */
export const pickArmyIfAsked = async (page, game) => game === 'tank-wars' && pickLoadout(page, game);

/** The host's page of a new match, with Ada in seat 0. */
export async function openAsHost(open, server, { device, name = 'Ada', ...request } = {}) {
  const { code, hostToken } = await server.createMatch(request);
  const page = await open(`${server.url}/m/${code}#seat=${'a'.repeat(32)}.${hostToken}`, device);
  await sitDown(page, name);
  await button(page, 'Leave seat').waitFor();
  return { code, page };
}

/** Starts a match between the page, as host in seat 0, and a test client in seat 1. */
export async function startAgainstScript(open, server, { loadout, ...request } = {}) {
  const { code, page } = await openAsHost(open, server, request);
  if (!request.position) await pickLoadout(page, request.game);
  const rival = await Guest.sit(server, code, 'Ben', { loadout, name: request.name ?? 'Ben' });
  await showsMove(page, 0);
  await until(() => rival.state);
  return { code, page, rival };
}

/** Ada and Ben on one device. */
export async function startOnOneDevice(open, server, request = {}) {
  const { code, page } = await openAsHost(open, server, request);
  const game = request.position ? null : request.game;
  await pickLoadout(page, game);
  await page.getByText('Add a player on this device').click();
  await page.getByLabel('Their name').fill('Ben');
  await button(page, 'Sit down').click();
  if (PICKS[game]) await page.getByText(/Ben., your choice/).waitFor();
  await pickLoadout(page, game);
  await showsMove(page, 0);
  return { code, page };
}
