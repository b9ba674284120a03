import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tableTankCore } from '@tabletop-tanks/shared/games/table-tank/core';
import type { GameMap } from '@tabletop-tanks/shared/games/table-tank/maps/game-map';
import { makeMapText, parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import { MAPS } from '@tabletop-tanks/shared/games/table-tank/maps/shipped';
import {
  DIE_SIZES,
  MAX_LEVEL,
  MAX_REVIVALS,
  type Options,
} from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { boardSize } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { isEqual } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Choice, Select, Stepper, Toggle } from '../../ui/controls';
import type { SetupProps } from '../common/game-view';
import type { MapAppearance } from '../common/maps/editor';
import { MapChooser } from '../common/maps/map-chooser';
import { mapArt } from './art/board';
import { shippedName, t } from './text';

const BOOSTS = [0, 3, 5, 10];
const SHIPPED = MAPS.map(({ text }) => unwrap(parseMap(text)));

export const mapAppearance: MapAppearance<GameMap> = {
  art: (map) => mapArt(map),
  note: ({ board }) => t('map-note', boardSize(board)),
  name: ({ name }) => shippedName(name),
  mayTurn: false,
};

export function Setup({ options, seatCount, change }: SetupProps<Options>): VNode {
  const { goal = 'tanks', teams } = options;
  const serves = (map: string, wanted: Options['goal']): boolean =>
    configureGame(tableTankCore.rules, { map, teams, goal: wanted }, seatCount).ok;
  // Four-player maps are offered for two players as well, since their bases 1 and 2 are opposite each other.
  const shipped = useMemo(
    () =>
      SHIPPED.filter(
        ({ bases: { length } }) =>
          length === seatCount || (length === 4 && (seatCount === 2 || goal !== 'tanks')),
      ).filter((map) => (goal === 'tanks' ? !map.headquarters : serves(makeMapText(map), goal))),
    [seatCount, goal, teams?.join()],
  );
  // Keep a custom map if it supports the new goal. A built-in map is made for one goal, so reset to the default.
  const changeGoal = (wanted: Options['goal']): void => {
    const isShipped = SHIPPED.some((map) => isEqual(map, unwrap(parseMap(options.map))));
    change({ goal: wanted, map: !isShipped && serves(options.map, wanted) ? options.map : undefined });
  };
  return (
    <>
      <Choice
        label={t('goal')}
        value={goal}
        choices={[
          ['tanks', t('goal-tanks')],
          ['headquarters', t('headquarters')],
        ]}
        onChange={changeGoal}
      />
      <MapChooser
        module={tableTankCore}
        label={t('map')}
        look={mapAppearance}
        shipped={shipped}
        chosen={unwrap(parseMap(options.map))}
        onChoose={(map) => change({ map })}
      />
      <Choice
        label={t('die')}
        value={options.die}
        choices={DIE_SIZES.map((die) => [die, t('die-range', { die })] as const)}
        onChange={(die) => change({ die })}
      />
      <Stepper
        label={t('revivals')}
        value={options.revivals}
        min={0}
        max={MAX_REVIVALS}
        onChange={(revivals) => change({ revivals })}
      />
      <Stepper
        label={t('first-level')}
        value={options.level ?? 1}
        min={1}
        max={MAX_LEVEL}
        onChange={(level) => change({ level })}
      />
      <Toggle label={t('crates')} value={options.crates ?? false} onChange={(crates) => change({ crates })} />
      <Select
        label={t('boost')}
        value={options.boostRounds ?? 0}
        choices={BOOSTS.map((rounds) => [rounds, t('boost-after', { rounds })] as const)}
        onChange={(boostRounds) => change({ boostRounds })}
      />
      <Toggle
        label={t('may-end-on-start')}
        value={options.mayEndOnStart}
        onChange={(mayEndOnStart) => change({ mayEndOnStart })}
      />
    </>
  );
}
