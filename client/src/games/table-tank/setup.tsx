import { unwrap } from '@tabletop-tanks/shared';
import {
  DIE_SIZES,
  MAPS,
  MAX_REVIVALS,
  parseMap,
  tableTank,
  type Options,
} from '@tabletop-tanks/shared/games/table-tank';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Choice, Stepper, Toggle } from '../../kit/controls';
import type { SetupProps } from '../../kit/game-view';
import { MapChooser } from '../../kit/maps';
import { mapLook } from './look';
import { t } from './text';

const SHIPPED = MAPS.map(({ text }) => unwrap(parseMap(text)));

export function Setup({ options, seatCount, change }: SetupProps<Options>): VNode {
  // On a map for four, bases 1 and 2 are opposite, so it is fair for two as well.
  const shipped = useMemo(
    () =>
      SHIPPED.filter(({ bases: { length } }) => length === seatCount || (length === 4 && seatCount === 2)),
    [seatCount],
  );
  return (
    <>
      <MapChooser
        module={tableTank}
        label={t('map')}
        look={mapLook}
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
      <Toggle
        label={t('may-end-on-start')}
        value={options.mayEndOnStart}
        onChange={(mayEndOnStart) => change({ mayEndOnStart })}
      />
    </>
  );
}
