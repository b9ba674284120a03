import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import type { BattleTable } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { BUDGET } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { MAX_ROUNDS, type Options } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import type { VNode } from 'preact';
import { Choice, Stepper, Toggle } from '../../ui/controls';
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
      <Choice
        label={t('marked-places')}
        value={objectivesOf(options).length}
        choices={[
          [0, t('no-places')],
          [1, t('hill')],
          [3, t('three-places')],
        ]}
        onChange={(count) => change({ hill: count === 1, goal: count === 3 ? 'ground' : 'tanks' })}
      />
      <Toggle
        label={t('place-together')}
        value={options.placeTogether ?? false}
        onChange={(placeTogether) => change({ placeTogether })}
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
