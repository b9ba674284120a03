import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { readyTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { gripSpot } from '../../../client/src/games/pencil-battle/grip';
import { button, pagePoint, showsMove } from './locate';
import { gesture, positionOf, push } from './pages';

/** The start and end of the drag for a flick. It starts from the grip if there is no room behind the tank. */
export async function pullFor(page, state, { tank, direction, power }) {
  const { width, height } = page.viewportSize();
  const from = await pagePoint(page, state.tanks[tank].at);
  const pull = (start) =>
    advance(start, direction + 180 - (from.isTurned ? 90 : 0), power === 0 ? 22 : 28 + 96 * power);
  const within = (value, size, margin) => Math.min(Math.max(value, margin), size - margin);
  const direct = pull(from);
  const others = await Promise.all(
    readyTanks(state)
      .filter((other) => other !== tank)
      .map((other) => pagePoint(page, state.tanks[other].at)),
  );
  const grip = gripSpot(from, others, { width, height });
  const needsGrip =
    grip && (within(direct.x, width, 2) !== direct.x || within(direct.y, height, 2) !== direct.y);
  return { tank: from, from: needsGrip ? grip : from, to: pull(needsGrip ? grip : from) };
}

/** Chooses Move or Shoot and drags to aim. Returns the gesture, not yet released. */
export async function aimFlick(page, state, flick) {
  await push(button(page, flick.type === 'move' ? 'Move' : 'Shoot'));
  const { tank, from, to } = await pullFor(page, state, flick);
  if (from !== tank) await (await gesture(page, tank)).lift();
  const hand = await gesture(page, from);
  await hand.moveTo(to);
  return hand;
}

/** Plays a bot's choice of move through the UI, on the page whose turn it is. `pages` is indexed by seat. */
export async function playFlick(server, code, pages) {
  const { state, seat, seq } = await positionOf(server, code);
  const page = pages[seat];
  const intent = pencilBattle.bots.normal.chooseIntent(state, seat, seededDice(`move ${seq}`));
  await showsMove(page, seq);
  if (intent.type === 'place') await push(button(page, 'Done'));
  else await (await aimFlick(page, state, intent)).lift();
  await showsMove(page, seq + 1);
  return { ...(await positionOf(server, code)), intent };
}
