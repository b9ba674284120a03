import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { games } from '@tabletop-tanks/shared/games';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { until } from '../../../server/test/support/wait';

/** The match as the server has stored it. */
export async function positionOf(server, code) {
  const { header, entries } = await server.get(`/api/matches/${code}/replay`);
  const { rules } = games[header.game];
  const state = foldEntries(rules, header.state, entries);
  return { state, seq: entries.length, seat: rules.toAct(state)[0], outcome: rules.outcome(state), entries };
}

const hasTouch = (page) => page.evaluate(() => navigator.maxTouchPoints > 0);

/** Taps a control on a touch device, and otherwise clicks it. */
export async function push(control) {
  await ((await hasTouch(control.page())) ? control.tap() : control.click());
}

export async function tap(page, { x, y }) {
  if (await hasTouch(page)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
}

/** Starts a touch or mouse drag at a point. Returns functions that move and release it. */
export async function gesture(page, start) {
  if (!(await hasTouch(page))) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    return { moveTo: ({ x, y }) => page.mouse.move(x, y, { steps: 2 }), lift: () => page.mouse.up() };
  }
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
  await touch('touchStart', start);
  return {
    moveTo: (...points) => touch('touchMove', ...points),
    addFinger: (first, second) => touch('touchStart', first, second),
    lift: () => touch('touchEnd'),
    cancel: () => touch('touchCancel'),
  };
}

export async function colourAt(page, { x, y }) {
  const { data } = PNG.sync.read(
    await page.screenshot({ clip: { x: x - 0.5, y: y - 0.5, width: 1, height: 1 } }),
  );
  return { red: data[0], green: data[1], blue: data[2] };
}

/** Reads a list from the page's localStorage. */
export const keptItems = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`tabletop-tanks:${name}`))?.value ?? [], key);

/** Decodes a QR code on the page. */
export async function scan(picture) {
  const { data, width, height } = PNG.sync.read(await picture.screenshot());
  return jsQR(data, width, height).data;
}

/** Tabs to a control and presses a key, as a keyboard user does. */
export async function reach(control, key = 'Enter') {
  await control.waitFor();
  const { keyboard } = control.page();
  await until(async () => {
    await keyboard.press('Tab');
    return control.evaluate((element) => element === document.activeElement);
  }, 'the focus');
  if (key) await keyboard.press(key);
}
