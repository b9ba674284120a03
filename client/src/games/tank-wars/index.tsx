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
import { story } from './story';
import { loadText, t } from './text';
import { verdictOf } from './tray';

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  moved: 'engine',
  destroyed: 'blast',
};
const BLOW_SOUNDS = { bounce: 'bounce', wound: 'wound', disable: 'wound', kill: 'dice' } as const;

function soundOf(event: Event): Sound | undefined {
  if (event.type === 'aimed') return event.hit ? 'dice' : 'miss';
  return event.type === 'struck' ? BLOW_SOUNDS[verdictOf(event)] : SOUNDS[event.type];
}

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
  story,
  keys: () => [
    ['← →', t('key-turn')],
    ['N', t('key-next')],
    ['Enter', t('key-confirm')],
  ],
  soundOf,
  loadText,
  mapLook,
  editor: async () => (await import('./editor')).editor,
  syllabus: async () => (await import('./syllabus')).syllabus(),
  seatStatus,
  createScene,
};
