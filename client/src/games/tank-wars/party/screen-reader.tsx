import { at } from '@tabletop-tanks/shared/basics/lists';
import { isInReach } from '@tabletop-tanks/shared/games/tank-wars/party/attacks';
import { RING } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { enemiesOf, gapOf } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { advance, bearing, distance } from '@tabletop-tanks/shared/geometry/point';
import type { VNode } from 'preact';
import { t as common } from '../../../text';
import {
  focusConfirmation,
  NearbyList,
  PairForm,
  type NearbyItem,
  type Orientation,
} from '../../common/scene';
import { shortCard } from '../prompt';
import { endInWords, landmarksNear } from '../screen-reader';
import { t } from '../text';
import type { OrderPlanner } from './planner';

interface FormProps {
  readonly planner: OrderPlanner;
  readonly names: readonly string[];
  readonly orientation: Orientation;
}

export function describePlan({ planner, names, orientation }: FormProps): string {
  const [route, { target }] = [planner.route.value, planner];
  return [
    ...(route ? [endInWords(route.end, orientation)] : []),
    ...(target === null ? [] : [t('party-target-words', { name: at(names, target) })]),
  ].join(' ');
}

/** The keyboard form for an order. Distances are measured from the end of the planned drive. */
export function OrderForm({ planner, names, orientation }: FormProps): VNode | null {
  const { state, tank } = planner;
  if (!tank) return null;
  const [{ pose: start }, { move }] = [at(state.tanks, tank.seat), tank.design];
  const enemies = enemiesOf(state, tank.seat).map((target): NearbyItem => {
    const [enemy, odds] = [at(state.tanks, target), planner.oddsAgainst(target)];
    const notes = [
      `${shortCard(state, target)}.`,
      isInReach(state, tank, enemy) && t('party-in-reach'),
      odds && t('party-odds', { ...odds }),
    ];
    return {
      name: at(names, target),
      gap: gapOf(tank, enemy),
      bearing: bearing(tank.pose, enemy.pose),
      note: notes.filter(Boolean).join(' '),
      onPick: () => planner.change({ target }),
    };
  });
  const lineUp = (direction: number, length: number): void => {
    if (length === 0) planner.change({ path: undefined });
    else planner.driveToward(advance(start, orientation.toBoardBearing(direction), length));
    focusConfirmation();
  };
  return (
    <>
      <PairForm
        fields={[
          {
            label: common('bearing'),
            value: orientation.toScreenBearing(bearing(start, RING.centre)),
            max: 360,
          },
          {
            label: common('distance', { unit: 'in' }),
            value: Math.min(move, distance(start, RING.centre)),
            max: move,
          },
        ]}
        action={t('line-up-move')}
        onSubmit={lineUp}
      />
      <NearbyList
        sightings={[...enemies, ...landmarksNear(state, tank)]}
        unit="in"
        orientation={orientation}
      />
    </>
  );
}
