import { at } from '@tabletop-tanks/shared';
import {
  MAX_TANKS,
  PAGES,
  pencilBattle,
  SEATS,
  shapeOf,
  shapeSchema,
  type Options,
} from '@tabletop-tanks/shared/games/pencil-battle';
import type { VNode } from 'preact';
import { Choice, Stepper, Toggle } from '../../kit/controls';
import type { SetupProps } from '../../kit/game-view';
import { MapChooser } from '../../kit/maps';
import { mapLook } from './look';
import { t } from './text';

const SHIPPED = Object.values(PAGES);

export function Setup({ options, change }: SetupProps<Options>): VNode {
  const sideName = (seat: number): string => t(shapeOf(options, seat));
  return (
    <>
      <MapChooser
        module={pencilBattle}
        label={t('page')}
        look={mapLook}
        shipped={SHIPPED}
        chosen={options.map}
        onChoose={(map) => change({ map })}
      />
      <Choice
        label={t('first-shape')}
        value={options.shape}
        choices={shapeSchema.options.map((shape) => [shape, t(shape)] as const)}
        onChange={(shape) => change({ shape })}
      />
      {SEATS.map((seat) => (
        <Stepper
          key={seat}
          label={t('tanks-of', { side: sideName(seat) })}
          value={at(options.tanks, seat)}
          min={1}
          max={MAX_TANKS}
          onChange={(count) => change({ tanks: options.tanks.with(seat, count) })}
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
      <Toggle
        label={t('shots-cross')}
        value={options.shotsCrossMountains}
        onChange={(shotsCrossMountains) => change({ shotsCrossMountains })}
      />
    </>
  );
}
