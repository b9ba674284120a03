import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import type { BattleTable } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { BUDGET } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { MAX_ROUNDS, type Options } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import type { VNode } from 'preact';
import { Stepper, Toggle } from '../../ui/controls';
import type { SetupProps } from '../common/game-view';
import type { MapAppearance } from '../common/maps/editor';
import { MapChooser } from '../common/maps/map-chooser';
import { tableArt } from './art/table';
import { shippedName, t } from './text';

const SHIPPED = Object.values(TABLES);

export const mapAppearance: MapAppearance<BattleTable> = {
  art: tableArt,
  note: ({ obstacles }) => t('table-note', { count: obstacles.length }),
  name: ({ name }) => shippedName(name),
  mayTurn: true,
};

export function Setup({ options, change }: SetupProps<Options>): VNode {
  return (
    <>
      <MapChooser
        module={tankWarsCore}
        label={t('table')}
        look={mapAppearance}
        shipped={SHIPPED}
        chosen={options.map}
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
      <Toggle
        label={t('ground-rule')}
        value={options.goal === 'ground'}
        onChange={(isOn) =>
          change(isOn ? { goal: 'ground', noRunning: false } : { goal: 'tanks', noRunning: undefined })
        }
      />
      <Toggle
        label={t('shared-damage')}
        value={options.secondWeapon === 'shared'}
        onChange={(isOn) => change({ secondWeapon: isOn ? 'shared' : 'same' })}
      />
      <Toggle
        label={t('must-score')}
        value={options.mustScore ?? false}
        onChange={(mustScore) => change({ mustScore })}
      />
      <Toggle
        label={t('no-running')}
        value={options.noRunning ?? false}
        onChange={(noRunning) => change({ noRunning })}
      />
    </>
  );
}
