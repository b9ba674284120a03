import { BUDGET, MAX_ROUNDS, TABLES, tankWars, type Options } from '@tabletop-tanks/shared/games/tank-wars';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Stepper } from '../../ui/parts/fields';
import { MapChooser, withOwnMap } from '../../ui/setup/map-chooser';
import type { SetupProps } from '../view';
import { tableArt } from './art/table';
import { t } from './text';

export function Setup({ options, change }: SetupProps<Options>): VNode {
  const { maps, chosen } = withOwnMap(TABLES, options.map);
  const items = useMemo(
    () =>
      maps.map(([id, table]) => ({
        id,
        name: table.name,
        art: tableArt(table),
        note: t('table-note', { count: table.obstacles.length }),
      })),
    [chosen === 'own' && options.map],
  );
  return (
    <>
      <MapChooser
        module={tankWars}
        label={t('table')}
        items={items}
        chosen={chosen}
        onChoose={(map) => change({ map })}
      />
      <Stepper
        label={t('budget')}
        value={options.budget}
        min={BUDGET.min}
        max={BUDGET.max}
        step={25}
        onChange={(budget) => change({ budget })}
      />
      <Stepper
        label={t('rounds')}
        value={options.rounds}
        min={1}
        max={MAX_ROUNDS}
        onChange={(rounds) => change({ rounds })}
      />
    </>
  );
}
