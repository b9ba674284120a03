import { at } from '@tabletop-tanks/shared/basics/lists';
import { weaponsLeft } from '@tabletop-tanks/shared/games/tank-wars/aids/approach';
import {
  legalAttacks,
  moveRefusal,
  smokeRefusal,
} from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import type { State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { VNode } from 'preact';
import { listOf } from '../../text/translate';
import { Icon } from '../../ui/controls';
import { nameOf } from './describe';
import type { Orders } from './orders';
import { SpecialtyIcon } from './specialty-icon';
import { t } from './text';

/** A tank that has not moved may still drive into range, so it counts as able to attack even with no target now. */
function leftToDo(state: State, index: number): Record<'move' | 'attack' | 'smoke', boolean> {
  const move = !moveRefusal(state, index);
  const attack = move
    ? weaponsLeft(at(state.tanks, index)).length > 0
    : legalAttacks(state, index).length > 0;
  return { move, attack, smoke: !smokeRefusal(state, index) };
}

/** A button for each of the active seat's tanks, showing what it can still do this turn. */
export function Roster({ orders }: { orders: Orders }): VNode {
  const { state } = orders;
  const selected = orders.selected.value;
  return (
    <div class="roster" role="group" aria-label={t('roster')}>
      {livingTanks(state, state.active).map((tank) => {
        const { design, disabled } = at(state.tanks, tank);
        const [name, left] = [nameOf(state, tank), leftToDo(state, tank)];
        const tasks = (['move', 'attack', 'smoke'] as const)
          .filter((task) => left[task])
          .map((task) => t(`may-${task}`));
        const label = t('to-act', {
          name,
          state: tasks.length > 0 ? 'ready' : disabled ? 'disabled' : 'done',
          tasks: listOf(tasks),
        });
        const mark = (isLeft: boolean, icon: VNode): VNode => (
          <span class={isLeft ? 'row' : 'row spent'}>{icon}</span>
        );
        return (
          <button
            key={tank}
            title={label}
            aria-label={label}
            aria-pressed={tank === selected}
            disabled={tasks.length === 0 || !orders.isActive.value}
            onClick={() => orders.select(tank)}
          >
            {name}
            <span class="row">
              {mark(left.move, <Icon name="east" />)}
              {mark(left.attack, <Icon name="target" />)}
              {disabled ? (
                <SpecialtyIcon specialty="emp" />
              ) : (
                design.specialties.includes('smoke-launcher') &&
                mark(left.smoke, <SpecialtyIcon specialty="smoke-launcher" />)
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
