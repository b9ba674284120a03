import { at, isolate, unwrap, type Seat } from '@tabletop-tanks/shared';
import {
  parseMap,
  tableTank,
  type Event,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/table-tank';
import type { VNode } from 'preact';
import type { GameView } from '../../kit/game-view';
import type { Sound } from '../../kit/sound/recipes';
import { mapArt, positionArt } from './art/board';
import { mapLook } from './look';
import { createScene } from './scene';
import { Setup } from './setup';
import { story } from './story';
import { loadText, t } from './text';

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  rolled: 'dice',
  drove: 'engine',
  fired: 'shot',
  broke: 'hit',
  destroyed: 'blast',
  'npc-destroyed': 'blast',
};

function seatStatus({ players }: State, seat: Seat): VNode {
  const { out, level, revivals } = at(players, seat);
  return (
    <small class="name">
      {out ? t('out') : `${t('level', { level })} · ${t('revivals-left', { revivals })}`}
    </small>
  );
}

export const view: GameView<Types> = {
  module: tableTank,
  setup: (props) => <Setup {...props} />,
  presets: () => [],
  preview: ({ map }) => mapArt(unwrap(parseMap(map))),
  picture: positionArt,
  summary: ({ map, die, revivals, mayEndOnStart }) => [
    isolate(unwrap(parseMap(map)).name),
    t('die-summary', { die }),
    t('revivals-left', { revivals }),
    ...(mayEndOnStart ? [t('may-end-on-start')] : []),
  ],
  story,
  keys: () => [
    ['← ↑ → ↓', t('key-step')],
    ['Backspace', t('undo')],
    ['F', t('fire')],
    ['Enter', t('confirm')],
  ],
  soundOf: ({ type }) => SOUNDS[type],
  loadText,
  mapLook,
  editor: async () => (await import('./editor')).editor,
  syllabus: async () => (await import('./syllabus')).syllabus(),
  seatStatus,
  createScene,
};
