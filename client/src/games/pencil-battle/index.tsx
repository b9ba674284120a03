import { at, isolate, type Seat } from '@tabletop-tanks/shared';
import {
  livingTanks,
  pencilBattle,
  shapeOf,
  type Event,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/pencil-battle';
import type { VNode } from 'preact';
import type { GameView } from '../../kit/game-view';
import type { Sound } from '../../kit/sound/recipes';
import { battleArt, setupArt } from './art/page';
import { mapLook } from './look';
import { PencilPicker } from './pencil-picker';
import { createScene } from './scene';
import { Setup } from './setup';
import { story } from './story';
import { loadText, t } from './text';

const EMBLEMS = { circle: 'M0-8A8 8 0 1 0 0 8 8 8 0 1 0 0-8Z', square: 'M-7-7H7V7H-7Z' };

const PRESETS = [
  ['duel', { map: 'duck-pond', tanks: [1, 1] }],
  ['platoon', { map: 'foothills' }],
  ['raid', { map: 'broken-ridge', tanks: [3, 3], pace: 'all', goal: 'bunker' }],
  ['hold', { map: 'the-pass', defender: 0 }],
] as const;

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  placed: 'pencil',
  flicked: 'pencil',
  drowned: 'splash',
};
const VERDICT_SOUNDS = { miss: undefined, nick: 'hit', kill: 'blast' } as const;

function seatStatus(state: State, seat: Seat): VNode {
  const tanks = state.phase === 'placing' ? at(state.options.tanks, seat) : livingTanks(state, seat).length;
  return <small class="name">{t('status', { tanks, pencil: t(at(state.pencils, seat)) })}</small>;
}

export const view: GameView<Types> = {
  module: pencilBattle,
  setup: (props) => <Setup {...props} />,
  presets: () =>
    PRESETS.map(([id, request]) => ({ name: t(id), note: t(`${id}-note`), request, loadout: 'standard' })),
  loadoutPicker: (props) => <PencilPicker {...props} />,
  emblem: (options, seat) => EMBLEMS[shapeOf(options, seat)],
  preview: setupArt,
  picture: (state) => battleArt(state, []),
  summary: (options) => [
    isolate(options.map.name),
    t('force', { first: options.tanks[0], second: options.tanks[1] }),
    t('pace-summary', { pace: options.pace }),
    t('goal-summary', { goal: options.goal }),
    ...(options.defender === null ? [] : [t('defends', { side: t(shapeOf(options, options.defender)) })]),
    ...(options.shotsCrossMountains ? [t('shots-cross')] : []),
  ],
  story,
  keys: () => [
    ['M', t('move')],
    ['S', t('shoot')],
    ['N', t('key-next')],
    ['← →', t('key-turn')],
    ['↑ ↓', t('key-power')],
    ['F', t('flick')],
  ],
  soundOf: (event) => (event.type === 'judged' ? VERDICT_SOUNDS[event.verdict] : SOUNDS[event.type]),
  loadText,
  mapLook,
  editor: async () => (await import('./editor')).editor,
  syllabus: async () => (await import('./syllabus')).syllabus(),
  seatStatus,
  createScene,
};
