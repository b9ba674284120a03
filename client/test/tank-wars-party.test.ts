import { signal } from '@preact/signals';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { judgeOrder } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { TABLE_CENTRE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { armyOf, PARTY_DESIGNS } from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import { loadedDice } from '@tabletop-tanks/shared/solo/lesson';
import { OrderPlanner } from '../src/games/tank-wars/party/planner';

const { rules } = tankWarsCore;

function plan() {
  const options = unwrap(configureGame(rules, {}, 3, 'party'));
  const state = signal(rules.start(options, Object.values(PARTY_DESIGNS).map(armyOf), loadedDice(1)));
  const [actor, order] = [signal(0), signal(null)];
  const submit = (intent) => (order.value = unwrap(judgeOrder(rules, state.value, actor.value, intent)));
  return { state, actor, order, planner: new OrderPlanner({ state, actor, order, submit }) };
}

test('an order goes once it has a drive and a target, and each later change goes at once', () => {
  const { planner, order } = plan();
  planner.driveToward(TABLE_CENTRE);
  planner.sendIfComplete();
  expect(order.value).toBeNull();
  planner.change({ target: 2 });
  planner.sendIfComplete();
  expect([order.value, planner.isIn]).toMatchObject([{ path: [{ steer: 'straight' }], target: 2 }, true]);
  planner.change({ path: undefined });
  planner.sendIfComplete();
  expect([order.value, planner.isIn]).toStrictEqual([{ type: 'order', target: 2 }, true]);
});

test('a plan is not shown to the next player of a shared device, nor kept for the next round', () => {
  const { planner, actor, state } = plan();
  planner.change({ target: 2 });
  actor.value = 1;
  expect(planner.target).toBeNull();
  planner.change({ target: 0 });
  state.value = { ...state.value, party: { ...state.value.party, round: 2 } };
  expect(planner.target).toBeNull();
});
