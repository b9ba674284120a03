import { Device } from '../../../server/test/support/device';
import { button } from './locate';
import { push } from './pages';

/** Opens a page that is already signed in as this device. */
export async function openAs(open, { server, token }, path, kind = {}) {
  const page = await open('about:blank', kind);
  const name = `tabletop-tanks-${server.port}`;
  await page.context().addCookies([{ name, value: token, url: server.url, httpOnly: true }]);
  await page.goto(server.url + path);
  return page;
}

/** An API client that is signed in as the page's device. */
export async function deviceOf(page, server) {
  const [{ value }] = await page.context().cookies();
  return new Device(server, null, value, null);
}

export const inbox = (page) => page.getByRole('region', { name: 'My matches' });
export const inboxCard = (page, code) =>
  inbox(page)
    .getByRole('listitem')
    .filter({ has: page.locator(`a[href$="m/${code}"]`) });

export const answerYes = (page, yes) =>
  push(page.getByRole('dialog').getByRole('button', { name: yes, exact: true }));

export async function pairingCodeOn(page, server) {
  await page.goto(`${server.url}/me`);
  await push(button(page, 'Pair another device'));
  return page.locator('strong.code').textContent();
}
