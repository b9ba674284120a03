import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { PathChecker } from '@tabletop-tanks/shared/games/tank-wars/rules/path-checker';
import { nameOf } from '../../../client/src/games/tank-wars/describe';
import { button, showsMove, tablePoint } from './locate';
import { gesture, positionOf, push, tap } from './pages';

/** Enters a bot's choice of order through the UI, and returns the button that confirms it. */
export async function planOrder(
  page,
  { state, seat, seq },
  intent = tankWars.bots.normal.chooseIntent(state, seat, seededDice(`move ${seq}`)),
) {
  await showsMove(page, seq);
  if (intent.type === 'place') return button(page, 'Done');
  if (intent.type === 'end-turn') return button(page, 'End turn');
  const inRoster = page.getByRole('button', { name: `${nameOf(state, intent.tank)}: can still` });
  // A phone keeps the roster in the details.
  if (await inRoster.isVisible()) await push(inRoster);
  else await tap(page, await tablePoint(page, state.tanks[intent.tank].pose));
  if (intent.type === 'smoke') return button(page, 'Lay smoke');
  if (intent.type === 'move') {
    const end = new PathChecker(state, intent.tank).follow(intent.path).value;
    if (!(await tablePoint(page, end)).isInView) await showWholeTable(page);
    const [from, to] = [await tablePoint(page, state.tanks[intent.tank].pose), await tablePoint(page, end)];
    const hand = await gesture(page, from);
    // Move away and back, so that even a short move counts as a drag and not a tap.
    await hand.moveTo({ x: to.x + 30, y: to.y });
    await hand.moveTo(to);
    await hand.lift();
    return button(page, 'Drive');
  }
  await tap(page, await tablePoint(page, state.tanks[intent.target].pose));
  if (intent.rocket) await push(page.getByRole('button', { name: /^Rocket/ }));
  return page.getByRole('button', { name: /^(Fire|Strike)$/ });
}

/** On a phone, the switch for watchers takes this tool's place in the strip. */
async function showWholeTable(page) {
  const tool = button(page, 'Show the whole table');
  if (!(await tool.isVisible())) await push(button(page, 'Menu'));
  await push(tool);
}

/** Presses the button, and says yes if it asks about unused tanks. */
export async function carryOut(control) {
  const page = control.page();
  await push(control);
  if (await button(page, 'Yes, end it').isVisible()) await push(button(page, 'Yes, end it'));
}

export async function playOrder(server, code, pages) {
  const position = await positionOf(server, code);
  await carryOut(await planOrder(pages[position.seat], position));
  await showsMove(pages[position.seat], position.seq + 1);
  return positionOf(server, code);
}
