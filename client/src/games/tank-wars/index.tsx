import { at, isolate, type Seat } from '@tabletop-tanks/shared';
import {
  tanksWhere,
  tankWars,
  type Event,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/tank-wars';
import type { VNode } from 'preact';
import type { GameView } from '../../kit/game-view';
import type { Sound } from '../../kit/sound/recipes';
import { ArmyPicker } from './army-picker';
import { battleArt } from './art/army';
import { tableArt } from './art/table';
import { mapLook } from './look';
import { createScene } from './scene';
import { Setup } from './setup';
import { loadText, t } from './text';
import { inWords } from './words';

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  moved: 'engine',
  aimed: 'dice',
  struck: 'hit',
  destroyed: 'blast',
};

function seatStatus(state: State, seat: Seat): VNode {
  const tanks = tanksWhere(
    state,
    (tank) => tank.seat === seat && (tank.status === 'alive' || tank.status === 'reserve'),
  ).length;
  return <small class="name">{t('status', { tanks, score: at(state.scores, seat) })}</small>;
}

export const view: GameView<Types> = {
  module: tankWars,
  setup: (props) => <Setup {...props} />,
  presets: () => [],
  loadoutPicker: (props) => <ArmyPicker {...props} />,
  preview: ({ map }) => tableArt(map),
  picture: battleArt,
  summary: ({ map, budget, rounds }) => [
    isolate(map.name),
    t('cp', { cost: budget }),
    t('round-count', { rounds }),
  ],
  inWords,
  keys: () => [
    ['← →', t('key-turn')],
    ['Enter', t('key-confirm')],
  ],
  soundOf: ({ type }) => SOUNDS[type],
  loadText,
  mapLook,
  editor: async () => (await import('./editor')).editor,
  syllabus: async () => (await import('./syllabus')).syllabus(),
  seatStatus,
  createScene,
};
