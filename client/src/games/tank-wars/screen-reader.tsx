import { at, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Danger } from '@tabletop-tanks/shared/games/tank-wars/aids/threats';
import { CLOSE_REACH, legalAttacks } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { baseRadius, canWound, gunCount } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { hasHill, holderOf, objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import type { Pose, State, Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { enemiesOf, gapOf, livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { advance, bearing, distance } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import type { Flag } from '@tabletop-tanks/shared/solo/lesson';
import type { VNode } from 'preact';
import { t as common } from '../../text';
import { teamNames } from '../../text/names';
import { listOf } from '../../text/translate';
import {
  describeLandmark,
  flagItem,
  focusConfirmation,
  NearbyList,
  PairForm,
  type Landmark,
  type NearbyItem,
  type Orientation,
} from '../common/scene';
import type { Aids } from './aids';
import { nameOf } from './describe';
import type { Orders } from './orders';
import { statLine } from './prompt';
import { t } from './text';

function obstacles({ options: { map } }: State): Landmark[] {
  return map.obstacles.map((outline, index) => ({
    name: t('obstacle', { number: index + 1 }),
    shape: polygonOf(outline),
  }));
}

/** Describes how far a tank can attack next turn, ignoring cover. The text version of the striped zone. */
function reachInWords({ design, disabled }: Tank): string {
  const reach = design.move + (gunCount(design) > 0 ? design.range : CLOSE_REACH);
  return disabled || !canWound(design) ? '' : t('reach-words', { reach });
}

export function dangerInWords(state: State, name: string, { threats, ...harm }: Danger): string {
  const each = threats.map(({ enemy, damage, kill }) =>
    t('threat-words', { name: nameOf(state, enemy), damage, kill }),
  );
  return threats.length > 0
    ? t('danger-words', { name, threats: listOf(each), damage: harm.damage, kill: harm.kill })
    : t('safe-words', { name });
}

const placeName = ({ party, options }: State, index: number): string =>
  party ? t('ring') : hasHill(options) ? t('hill') : t('place', { number: index + 1 });

export function describe(
  state: State,
  names: readonly string[],
  warnings: Aids['warnings'],
  orientation: Orientation,
): string[] {
  const tanks = livingTanks(state).map((tank) => {
    const { seat, pose, inSmoke, disabled } = at(state.tanks, tank);
    return t('tank-words', {
      name: at(names, seat),
      card: statLine(state, tank),
      ...orientation.toScreenPoint(pose),
      heading: orientation.toScreenBearing(pose.heading),
      condition: disabled ? 'disabled' : inSmoke ? 'smoke' : 'none',
    });
  });
  return [
    common('field-words', { ...orientation.size, unit: 'in' }),
    ...tanks,
    ...objectivesOf(state.options).map((place, index) => {
      const holder = holderOf(state, place);
      const where = describeLandmark({ name: placeName(state, index), shape: place }, orientation);
      return holder === null ? where : `${where} ${t('held-by', { name: teamNames(state, names, holder) })}`;
    }),
    ...warnings.map((warning) => dangerInWords(state, nameOf(state, warning.tank), warning)),
    ...obstacles(state).map((obstacle) => describeLandmark(obstacle, orientation)),
  ];
}

export function endInWords(end: Pose, orientation: Orientation): string {
  return t('move-words', {
    ...orientation.toScreenPoint(end),
    heading: orientation.toScreenBearing(end.heading),
  });
}

export function describePlan({ plan, state }: Orders, aids: Aids, orientation: Orientation): string {
  const [end, ahead] = [plan.value.route?.end, aids.ahead.value];
  if (!end) return '';
  const place = endInWords(end, orientation);
  return ahead ? `${place} ${dangerInWords(state, nameOf(state, ahead.tank), ahead)}` : place;
}

/** The objectives and obstacles, as they lie from a tank. */
export function landmarksNear(state: State, { pose, design }: Tank): NearbyItem[] {
  const objectives = objectivesOf(state.options).map(({ centre }, place) => ({
    name: placeName(state, place),
    gap: distance(pose, centre),
    bearing: bearing(pose, centre),
  }));
  const terrain = obstacles(state).map(({ name, shape }) => ({
    name,
    gap: signedDistance(shape, pose) - baseRadius(design),
    bearing: bearing(pose, shape.centre),
  }));
  return [...objectives, ...terrain];
}

/** The keyboard form for a move or an attack. Distances are measured from the end of the planned move. */
export function OrderForm({
  orders,
  aids,
  orientation,
  flag,
}: {
  orders: Orders;
  aids: Aids;
  orientation: Orientation;
  flag?: Flag;
}): VNode | null {
  const [state, index] = [orders.preview.value, orders.selected.value];
  if (index === null) return null;
  const tank = at(state.tanks, index);
  const { pose: start } = at(orders.state.tanks, index);
  const open = legalAttacks(state, index).map(({ target }) => target);
  const enemies = enemiesOf(state, state.active).map((target): NearbyItem => {
    const enemy = at(state.tanks, target);
    const odds = aids.targets.value.find((each) => each.tank === target);
    const notes = [
      open.includes(target) ? t('can-attack') : odds && t('can-reach'),
      odds && t('odds-words', { damage: odds.damage, kill: odds.kill }),
      aids.hasAids && reachInWords(enemy),
    ];
    return {
      name: nameOf(state, target),
      gap: gapOf(tank, enemy),
      bearing: bearing(tank.pose, enemy.pose),
      note: notes.filter(Boolean).join(' '),
      onPick: () => orders.aimAt(target),
    };
  });
  const poses = enemiesOf(state, state.active).map((enemy) => at(state.tanks, enemy).pose);
  const towardsEnemy = (): number =>
    bearing(
      start,
      minBy(poses, (pose) => distance(pose, start)),
    );
  const lineUp = (direction: number, length: number): void => {
    orders.driveToward(advance(start, orientation.toBoardBearing(direction), length));
    focusConfirmation();
  };
  return (
    <>
      {orders.canMove && (
        <PairForm
          fields={[
            { label: common('bearing'), value: orientation.toScreenBearing(towardsEnemy()), max: 360 },
            { label: common('distance', { unit: 'in' }), value: tank.design.move, max: tank.design.move },
          ]}
          action={t('line-up-move')}
          onSubmit={lineUp}
        />
      )}
      <NearbyList
        sightings={[...enemies, ...landmarksNear(state, tank), ...flagItem(tank.pose, flag)]}
        unit="in"
        orientation={orientation}
      />
      {aids.ahead.value && <p>{describePlan(orders, aids, orientation)}</p>}
    </>
  );
}
