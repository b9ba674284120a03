import { at } from '@tabletop-tanks/shared/basics/lists';
import { pencilBattleCore } from '@tabletop-tanks/shared/games/pencil-battle/core';
import type { Page } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { PAGES } from '@tabletop-tanks/shared/games/pencil-battle/maps/pages';
import { PENCILS } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { isDefender, shapeOfSide, SIDES } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import {
  MAX_BUNKER_HITS,
  MAX_TANKS,
  pencilSchema,
  QUIET_ROUND_LIMIT,
  shapeSchema,
  type Options,
  type Pencil,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { quietRoundLimit } from '@tabletop-tanks/shared/games/pencil-battle/rules/turns';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Choice, Picture, Stepper, Toggle } from '../../ui/controls';
import type { PickerProps, SetupProps } from '../common/game-view';
import type { MapAppearance } from '../common/maps/editor';
import { MapChooser } from '../common/maps/map-chooser';
import { blankPageArt } from './art/page';
import { pencilArt } from './art/pencil';
import { shippedName, t } from './text';

export function PencilPicker({ options, seat, onPick }: PickerProps<Options, Pencil>): VNode {
  const defends = isDefender(options, seat);
  const choices = useMemo(
    () => pencilSchema.options.map((pencil) => ({ pencil, art: pencilArt(pencil, seat) })),
    [seat],
  );
  return (
    <>
      <p>{t(defends ? 'defender-pencil' : 'pick-pencil')}</p>
      <div class="picks">
        {choices
          .filter(({ pencil }) => !defends || pencil === 'long')
          .map(({ pencil, art }) => (
            <button key={pencil} class="pencil-pick" onClick={() => onPick(pencil)}>
              <Picture art={art} pixels={600} />
              {t(pencil)}
              <small>{t('pencil-note', PENCILS[pencil])}</small>
            </button>
          ))}
      </div>
    </>
  );
}

const SHIPPED = Object.values(PAGES);

export const mapAppearance: MapAppearance<Page> = {
  art: blankPageArt,
  note: ({ mountains, lakes }) => t('page-note', { mountains: mountains.length, lakes: lakes.length }),
  name: ({ name }) => shippedName(name),
  mayTurn: true,
};

export function Setup({ options, change }: SetupProps<Options>): VNode {
  const sideName = (side: number): string => t(shapeOfSide(options, side));
  return (
    <>
      <MapChooser
        module={pencilBattleCore}
        label={t('page')}
        look={mapAppearance}
        shipped={SHIPPED}
        chosen={options.map}
        onChoose={(map) => change({ map })}
      />
      <Choice
        label={t(options.teams ? 'team-shape' : 'first-shape')}
        value={options.shape}
        choices={shapeSchema.options.map((shape) => [shape, t(shape)] as const)}
        onChange={(shape) => change({ shape })}
      />
      {SIDES.map((side) => (
        <Stepper
          key={side}
          label={t('tanks-of', { side: sideName(side) })}
          value={at(options.tanks, side)}
          min={1}
          max={MAX_TANKS}
          onChange={(count) => change({ tanks: options.tanks.with(side, count) })}
        />
      ))}
      <Choice
        label={t('pace')}
        value={options.pace}
        choices={[
          ['one', t('pace-one')],
          ['all', t('pace-all')],
        ]}
        onChange={(pace) => change({ pace })}
      />
      <Choice
        label={t('goal')}
        value={options.goal}
        choices={[
          ['tanks', t('goal-tanks')],
          ['bunker', t('goal-bunker')],
        ]}
        onChange={(goal) => change({ goal })}
      />
      {options.goal === 'bunker' && (
        <Stepper
          label={t('bunker-hits')}
          value={options.bunkerHits ?? 1}
          min={1}
          max={MAX_BUNKER_HITS}
          onChange={(bunkerHits) => change({ bunkerHits })}
        />
      )}
      <Choice
        label={t('defence')}
        value={options.defender}
        choices={[
          [null, t('nobody')],
          [0, sideName(0)],
          [1, sideName(1)],
        ]}
        onChange={(defender) => change({ defender })}
      />
      <Stepper
        label={t('quiet-limit')}
        value={quietRoundLimit({ options })}
        min={5}
        max={QUIET_ROUND_LIMIT}
        step={5}
        onChange={(quietRounds) => change({ quietRounds })}
      />
      <Toggle
        label={t('shots-cross')}
        value={options.shotsCrossMountains}
        onChange={(shotsCrossMountains) => change({ shotsCrossMountains })}
      />
    </>
  );
}
