import {
  advance,
  at,
  bearing,
  distance,
  minBy,
  polygonOf,
  signedDistance,
  type Flag,
  type Polygon,
} from '@tabletop-tanks/shared';
import {
  baseRadius,
  enemiesOf,
  gapOf,
  legalAttacks,
  livingTanks,
  TABLE,
  tankName,
  type State,
} from '@tabletop-tanks/shared/games/tank-wars';
import type { VNode } from 'preact';
import { focusConfirmation, PairForm, sightFlag, Sightings, type Sighting } from '../../kit/scene';
import { t as common } from '../../text';
import type { Orders } from './orders';
import { statLine } from './prompt';
import { t } from './text';

function obstacles({ options: { map } }: State): { name: string; shape: Polygon }[] {
  return map.obstacles.map((outline, index) => ({
    name: t('obstacle', { number: index + 1 }),
    shape: polygonOf(outline),
  }));
}

export function inWords(state: State, names: readonly string[]): string[] {
  const tanks = livingTanks(state).map((tank) => {
    const { seat, pose, inSmoke, disabled } = at(state.tanks, tank);
    return t('tank-words', {
      name: at(names, seat),
      card: statLine(state, tank),
      ...pose,
      condition: disabled ? 'disabled' : inSmoke ? 'smoke' : 'none',
    });
  });
  return [
    common('field-words', { ...TABLE, unit: 'in' }),
    ...tanks,
    ...obstacles(state).map(({ name, shape }) =>
      common('shape-words', { name, ...shape.centre, across: 2 * shape.radius }),
    ),
  ];
}

export function planInWords({ plan }: Orders): string {
  const { route } = plan.value;
  return route ? t('move-words', route.end) : '';
}

/** Targets are given from where the planned move would end. */
export function OrderForm({ orders, flag }: { orders: Orders; flag?: Flag }): VNode | null {
  const [state, index] = [orders.preview.value, orders.selected.value];
  if (index === null) return null;
  const tank = at(state.tanks, index);
  const { pose: start } = at(orders.state.tanks, index);
  const open = legalAttacks(state, index).map(({ target }) => target);
  const enemies = enemiesOf(state, state.active).map((target): Sighting => {
    const enemy = at(state.tanks, target);
    return {
      name: tankName(state, target),
      gap: gapOf(tank, enemy),
      bearing: bearing(tank.pose, enemy.pose),
      note: open.includes(target) ? t('can-attack') : '',
      onPick: () => orders.change({ target }),
    };
  });
  const terrain = obstacles(state).map(({ name, shape }) => ({
    name,
    gap: signedDistance(shape, tank.pose) - baseRadius(tank.design),
    bearing: bearing(tank.pose, shape.centre),
  }));
  const lineUp = (direction: number, length: number): void => {
    orders.driveToward(advance(start, direction, length));
    focusConfirmation();
  };
  return (
    <>
      {orders.canMove && (
        <PairForm
          fields={[
            {
              label: common('bearing'),
              value: bearing(
                start,
                minBy(
                  enemiesOf(state, state.active).map((enemy) => at(state.tanks, enemy).pose),
                  (pose) => distance(pose, start),
                ),
              ),
              max: 360,
            },
            { label: common('distance', { unit: 'in' }), value: tank.design.move, max: tank.design.move },
          ]}
          action={t('line-up-move')}
          onSubmit={lineUp}
        />
      )}
      <Sightings sightings={[...enemies, ...terrain, ...sightFlag(tank.pose, flag)]} unit="in" />
    </>
  );
}
