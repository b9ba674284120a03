import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import { PAGE_CENTRE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { PENCILS } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { stoppedShot, targetsOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import {
  bunkerHitsLeft,
  bunkerOf,
  livingTanks,
  shapeOf,
  SIDES,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { bearing, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import type { Flag } from '@tabletop-tanks/shared/solo/lesson';
import type { VNode } from 'preact';
import { t as common } from '../../text';
import { Select } from '../../ui/controls';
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
import type { FlickPlanner } from './planner';
import { nameOfSide } from './story';
import { t } from './text';

/** Suggested shots aim for this multiple of the distance, so that they seldom fall short. */
const OVERSHOOT = 1.2;

export function tankName(state: State, tank: number): string {
  const { seat } = at(state.tanks, tank);
  if (state.party) return t('party-tank', { number: tank + 1 });
  return t('tank-name', {
    shape: shapeOf(state.options, seat),
    number: state.tanks.slice(0, tank + 1).filter((other) => !areEnemies(state, seat, other.seat)).length,
  });
}

/** In a party, a tank's number does not say whose it is. */
function targetName(state: State, tank: number, names: readonly string[]): string {
  return state.party
    ? `${at(names, at(state.tanks, tank).seat)}: ${tankName(state, tank)}`
    : tankName(state, tank);
}

function landmarks({ options: { map } }: State): Landmark[] {
  return (['mountains', 'lakes'] as const).flatMap((kind) =>
    map[kind].map((outline, index) => ({
      name: `${t(`${kind}-tool`)} ${index + 1}`,
      shape: polygonOf(outline),
    })),
  );
}

export function describe(state: State, names: readonly string[], orientation: Orientation): string[] {
  const pieceInWords = (name: string, thing: string, point: Point): string =>
    t('piece-words', { name, thing, ...orientation.toScreenPoint(point) });
  const tanks = state.pencils.flatMap((_, seat) =>
    livingTanks(state, seat).map((tank) =>
      pieceInWords(at(names, seat), tankName(state, tank), at(state.tanks, tank).at),
    ),
  );
  const bunkers = SIDES.flatMap((side) => {
    const bunker = bunkerOf(state.options, side);
    return bunker
      ? [
          pieceInWords(
            nameOfSide(state, names, side),
            t('bunker-words', { hits: bunkerHitsLeft(state, side) }),
            bunker.centre,
          ),
        ]
      : [];
  });
  return [
    common('field-words', { ...orientation.size, unit: 'mm' }),
    ...tanks,
    ...bunkers,
    ...landmarks(state).map((landmark) => describeLandmark(landmark, orientation)),
  ];
}

export function FlickForm({
  planner,
  orientation,
  flag,
  names,
}: {
  planner: FlickPlanner;
  names: readonly string[];
  orientation: Orientation;
  flag?: Flag;
}): VNode | null {
  const { state, tank, action, aim } = planner;
  if (tank === null) return null;
  const from = planner.positionOf(tank);
  const { reach } = PENCILS[at(state.pencils, state.active)];
  const targets = targetsOf(state, state.active).map(({ target, body: { centre } }): NearbyItem => {
    const [gap, direction] = [distance(from, centre), bearing(from, centre)];
    return {
      name: target === 'bunker' ? t('bunkers-tool') : targetName(state, target, names),
      gap,
      bearing: direction,
      note:
        gap > reach
          ? t('beyond-reach')
          : stoppedShot(state.options, [from, centre])
            ? t('behind-mountain')
            : '',
      onPick: () =>
        planner.propose({ type: 'shoot', tank, direction, power: Math.min(1, (OVERSHOOT * gap) / reach) }),
    };
  });
  const terrain = landmarks(state).map(({ name, shape }) => ({
    name,
    gap: signedDistance(shape, from),
    bearing: bearing(from, shape.centre),
  }));
  const lineUp = (direction: number, length: number): void => {
    planner.propose({
      type: action ?? (planner.mayMove ? 'move' : 'shoot'),
      tank,
      direction: orientation.toBoardBearing(direction),
      power: length / reach,
    });
    focusConfirmation();
  };
  return (
    <>
      <Select
        label={common('tank')}
        value={tank}
        choices={planner.tanks.value.map((ready) => [ready, tankName(state, ready)] as const)}
        onChange={(ready) => planner.select(ready)}
      />
      <PairForm
        fields={[
          {
            label: common('bearing'),
            value: orientation.toScreenBearing(aim?.direction ?? bearing(from, PAGE_CENTRE)),
            max: 360,
          },
          { label: common('distance', { unit: 'mm' }), value: (aim?.power ?? 0.4) * reach, max: reach },
        ]}
        action={t(action === 'shoot' || !planner.mayMove ? 'line-up-shot' : 'line-up-move')}
        onSubmit={lineUp}
      />
      <NearbyList
        sightings={[...targets, ...terrain, ...flagItem(from, flag)]}
        unit="mm"
        orientation={orientation}
      />
    </>
  );
}
