import { at } from '@tabletop-tanks/shared/basics/lists';
import { columnName, makeCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State, Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { enemiesOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { boardSize } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { t as common } from '../../text';
import { Select } from '../../ui/controls';
import type { SceneContext } from '../common/game-view';
import type { NextMoveView } from '../common/scene';
import type { NextGoal } from './next-goal';

function GoalForm({
  next,
  state,
  names,
}: {
  next: NextGoal;
  state: State;
  names: readonly string[];
}): VNode | null {
  const [cell, seat] = [next.cell ?? next.start, next.lineUp.seat.value];
  if (!cell || seat === null) return null;
  const { width, height } = boardSize(state.board);
  return (
    <div class="row wrap tight" role="group" aria-label={common('line-up')}>
      <Select
        label={common('goal-column')}
        value={cell.x}
        choices={range(width).map((x) => [x, columnName(x)] as const)}
        onChange={(x) => next.choose({ ...cell, x })}
      />
      <Select
        label={common('goal-row')}
        value={cell.y}
        choices={range(height).map((y) => [y, String(y + 1)] as const)}
        onChange={(y) => next.choose({ ...cell, y })}
      />
      {enemiesOf(state, seat).map((prey) => (
        <button key={prey} onClick={() => (next.goal.value = { prey })}>
          {common('go-after', { name: at(names, prey) })}
        </button>
      ))}
    </div>
  );
}

export function nextGoalView(next: NextGoal, { state, names }: SceneContext<Types>): NextMoveView {
  return {
    offer: () => next.offer(),
    clear: () => next.clear(),
    task: () => common('task-goal'),
    describe() {
      const goal = next.goal.value;
      if (!goal) return null;
      return 'cell' in goal
        ? common('next-cell', { cell: makeCellName(goal.cell) })
        : common('next-chase', { name: at(names.value, goal.prey) });
    },
    form: () => <GoalForm next={next} state={state.value} names={names.value} />,
  };
}
