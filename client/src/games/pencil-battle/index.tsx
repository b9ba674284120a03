import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { pencilBattleCore } from '@tabletop-tanks/shared/games/pencil-battle/core';
import {
  shapeOf,
  shapeOfSide,
  tankCountOf,
  tankCountOfSide,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import {
  MAX_TANKS,
  type Event,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { quietRoundLimit } from '@tabletop-tanks/shared/games/pencil-battle/rules/turns';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import { seatStyleOf } from '../../board/art/seat-style';
import type { Sound } from '../../board/sound/recipes';
import { t as common } from '../../text';
import type { GameView } from '../common/game-view';
import { SAME_COORDINATES } from '../common/scene';
import { battleArt, setupArt } from './art/page';
import { createScene } from './scene';
import { scoreboard } from './scoreboard';
import { mapAppearance, PencilPicker, Setup } from './setup';
import { story } from './story';
import { t } from './text';

const EMBLEMS = { circle: 'M0-8A8 8 0 1 0 0 8 8 8 0 1 0 0-8Z', square: 'M-7-7H7V7H-7Z' };

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  placed: 'pencil',
  flicked: 'pencil',
  drowned: 'splash',
};
const VERDICT_SOUNDS = { miss: undefined, nick: 'hit', kill: 'blast' } as const;

function seatStatus(state: State, seat: Seat): VNode {
  const tanks = scoreboard.score(state, seat);
  return <small class="name">{t('status', { tanks, pencil: t(at(state.pencils, seat)) })}</small>;
}

export const view: GameView<Types> = {
  module: pencilBattleCore,
  setup: (props) => <Setup {...props} />,
  presets: () => ({
    standard: { name: t('platoon'), note: t('platoon-note') },
    ...Object.fromEntries(
      (['skirmish', 'duel', 'raid', 'hold'] as const).map((id) => [
        id,
        { name: t(id), note: t(`${id}-note`) },
      ]),
    ),
    classic: { name: common('classic'), note: t('classic-note') },
  }),
  handicaps: (options, seat) => [
    {
      field: 'tanks',
      label: t('tanks'),
      value: tankCountOf(options, seat),
      usual: tankCountOf({ ...options, handicaps: [] }, seat),
      min: 1,
      max: MAX_TANKS,
    },
  ],
  party: { rule: () => t('party-rule'), points: () => t('party-points') },
  usualLoadout: () => 'standard',
  loadoutPicker: (props) => <PencilPicker {...props} />,
  emblem: (options, seat) => (options.party ? seatStyleOf(seat).emblem : EMBLEMS[shapeOf(options, seat)]),
  optionsOf: ({ options }) => options,
  preview: setupArt,
  picture: (state) => battleArt(state, []),
  summary: (options) => [
    isolate(mapAppearance.name(options.map)),
    t('force', { first: tankCountOfSide(options, 0), second: tankCountOfSide(options, 1) }),
    t('pace-summary', { pace: options.pace }),
    t('goal-summary', { goal: options.goal }),
    ...(options.goal === 'bunker' && (options.bunkerHits ?? 1) > 1
      ? [t('bunker-words', { hits: options.bunkerHits ?? 1 })]
      : []),
    t('quiet-summary', { rounds: quietRoundLimit({ options }) }),
    ...(options.defender === null ? [] : [t('defends', { side: t(shapeOfSide(options, options.defender)) })]),
    ...(options.shotsCrossMountains ? [t('shots-cross')] : []),
  ],
  story,
  scoreboard,
  keys: () => [
    ['M', t('move')],
    ['S', t('shoot')],
    ['N', t('key-next')],
    ['← →', t('key-turn')],
    ['↑ ↓', t('key-power')],
    ['F', t('flick')],
  ],
  soundOf: (event) => (event.type === 'judged' ? VERDICT_SOUNDS[event.verdict] : SOUNDS[event.type]),
  coordinates: SAME_COORDINATES,
  mapAppearance,
  editor: async () => (await import('./editor')).editor,
  lessonSet: async () => (await import('./lessons')).lessonSet(),
  campaign: async () => (await import('./campaign')).campaign,
  seatStatus,
  createScene,
};
