// The drive or attack that a player lines up for their next turn.
import { computed } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import type { State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { t as common } from '../../text';
import type { SceneContext } from '../common/game-view';
import type { LineUp, NextMoveView, Offer } from '../common/scene';
import { nameOf } from './describe';
import type { Orders } from './orders';

/** Stands for the next turn's number, so that the chosen tank stays chosen while other turns pass. */
const NEXT_TURN = -1;

function asNextTurnOf(state: State, seat: Seat): State {
  const turn = { type: 'turn', seat, round: state.round + 1, phase: state.phase } as const;
  return { ...(state.active === seat ? state : tankWarsCore.rules.apply(state, turn)), turn: NEXT_TURN };
}

/** The context for `Orders`. While the player lines up, it is as if their turn had come, but nothing can be sent. */
export function planningContext(context: SceneContext<Types>, lineUp: LineUp): SceneContext<Types> {
  const { state, actor, submit } = context;
  return {
    ...context,
    state: computed(() =>
      lineUp.seat.value === null ? state.value : asNextTurnOf(state.value, lineUp.seat.value),
    ),
    actor: computed(() => actor.value ?? lineUp.seat.value),
    submit: lineUp.guard(submit),
  };
}

/** A drive that the player chose must still be legal as it is. An approach is planned again, to where its target is now. */
function offer(orders: Orders): Offer | null {
  const { linedUp } = orders;
  orders.cancel();
  if (!linedUp || (!linedUp.route && linedUp.target === undefined)) return null;
  const { tank, route, target, isApproach } = linedUp;
  if (!orders.yetToAct.value.includes(tank)) return 'dropped';
  orders.select(tank);
  const drive = isApproach ? null : route;
  if (drive) orders.propose({ type: 'move', tank, path: drive.path });
  if (drive && !orders.plan.value.route) return 'dropped';
  if (target === undefined) return 'ready';
  if (orders.isEnemy(target)) orders.aimAt(target);
  if (orders.chosenAttack) return 'ready';
  if (drive) orders.propose({ type: 'move', tank, path: drive.path });
  else orders.cancel();
  return drive ? 'part' : 'dropped';
}

function describe({ state, selected, plan }: Orders): string | null {
  const { route, target } = plan.value;
  if (selected.value === null) return null;
  const tank = nameOf(state, selected.value);
  if (target !== undefined) return common('next-attack', { tank, name: nameOf(state, target) });
  return route ? common('next-drive', { tank }) : null;
}

export function nextOrder(orders: Orders): NextMoveView {
  return {
    offer: () => offer(orders),
    clear: () => orders.cancel(),
    task: () => common('task-drive'),
    describe: () => describe(orders),
  };
}
