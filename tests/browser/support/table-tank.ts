import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { step } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { boardPoint, button, showsMove } from './locate';
import { positionOf, push, tap } from './pages';

const facingButton = (page, action) => page.getByRole('button', { name: new RegExp(`^${action} facing`) });

/** Presses Route or Turn until it shows this direction. */
async function turnTo(page, action, direction) {
  const shown = () => facingButton(page, action).getAttribute('aria-label');
  for (let presses = 0; presses < 3 && !(await shown()).endsWith(direction); presses++)
    await push(facingButton(page, action));
  expect(await shown()).toBe(`${action} facing ${direction}`);
}

/** Enters a bot's choice of move through the UI, without confirming it. Odd-numbered moves are entered step by step. */
export async function planTurn(page, { state, seat, seq }) {
  const {
    route,
    aim,
    shoot = false,
    face,
  } = tableTank.bots.easy.chooseIntent(state, seat, seededDice(`move ${seq}`));
  await showsMove(page, seq);
  await button(page, 'Undo').waitFor();
  if (aim || seq % 2 === 1) {
    for (const direction of aim ? [aim] : route) await push(button(page, `Step ${direction}`));
  } else {
    const { x, y } = route.reduce(step, state.players[seat].cell);
    await tap(page, await boardPoint(page, state, { x: x + 0.5, y: y + 0.5 }));
    await turnTo(page, 'Route: arrive', route.at(-1));
  }
  if ((await button(page, 'Fire').getAttribute('aria-pressed')) !== String(shoot))
    await push(button(page, 'Fire'));
  if (face && (await facingButton(page, 'Turn: guard').isEnabled())) await turnTo(page, 'Turn: guard', face);
}

export const confirmButton = (page) =>
  page.getByRole('button', { name: /^(Drive|Drive and fire|Confirm|Go anyway)$/ });

/** Plays the next turn on the page whose turn it is. `pages` is indexed by seat. */
export async function playTurn(server, code, pages) {
  const position = await positionOf(server, code);
  const page = pages[position.seat];
  await planTurn(page, position);
  await push(confirmButton(page));
  await showsMove(page, position.seq + 1);
  return positionOf(server, code);
}
