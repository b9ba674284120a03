import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { tableTankCore } from '@tabletop-tanks/shared/games/table-tank/core';
import { parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import { makeCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { captainsOf } from '@tabletop-tanks/shared/games/table-tank/rules/rules';
import {
  MAX_LEVEL,
  MAX_REVIVALS,
  type Event,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { isolate } from '@tabletop-tanks/shared/text/names';
import type { VNode } from 'preact';
import type { Sound } from '../../board/sound/recipes';
import { t as common } from '../../text';
import type { GameView } from '../common/game-view';
import { mapArt, partyArt, positionArt } from './art/board';
import { cellAt, centreOf } from './layout';
import { createPartyScene } from './party/scene';
import { createScene } from './scene';
import { scoreboard } from './scoreboard';
import { mapAppearance, Setup } from './setup';
import { story } from './story';
import { t } from './text';

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  rolled: 'barrel',
  'rolled-for-all': 'barrel',
  drove: 'engine',
  fired: 'shot',
  broke: 'crumble',
  destroyed: 'blast',
  razed: 'blast',
  boosted: 'level-up',
  promoted: 'level-up',
  revived: 'place',
  'npc-destroyed': 'blast',
};

function seatStatus({ players }: State, seat: Seat): VNode {
  const { out, level, revivals } = at(players, seat);
  return (
    <small class="name">
      {out ? t('out') : `${t('level', { level })} · ${t('lives-left', { lives: revivals + 1 })}`}
    </small>
  );
}

export const view: GameView<Types> = {
  module: tableTankCore,
  setup: (props) => <Setup {...props} />,
  presets: () => ({
    standard: { name: common('standard'), note: t('standard-note') },
    blitz: { name: t('blitz'), note: t('blitz-note') },
    headquarters: { name: t('headquarters'), note: t('headquarters-note') },
    classic: { name: common('classic'), note: t('classic-note') },
  }),
  handicaps({ revivals, level = 1, handicaps }, seat) {
    const own = { revivals, level, allRisks: false, ...handicaps?.[seat] };
    return [
      {
        field: 'revivals',
        label: t('revivals'),
        value: own.revivals,
        usual: revivals,
        min: 0,
        max: MAX_REVIVALS,
      },
      { field: 'level', label: t('first-level'), value: own.level, usual: level, min: 1, max: MAX_LEVEL },
      { field: 'allRisks', label: t('all-risks'), value: own.allRisks, usual: false },
    ];
  },
  party: { rule: () => t('party-rule'), points: () => t('party-points') },
  usualLoadout: () => null,
  preview: (options, seatCount) =>
    options.party
      ? partyArt(seatCount)
      : mapArt(unwrap(parseMap(options.map)), captainsOf(options, seatCount)),
  picture: positionArt,
  summary: ({ map, die, revivals, mayEndOnStart, boostRounds, level = 1, crates, goal, party }) => [
    isolate(mapAppearance.name(unwrap(parseMap(map)))),
    t('die-summary', { die }),
    ...(party ? [] : [t('lives-left', { lives: revivals + 1 })]),
    ...(level > 1 ? [t('level', { level })] : []),
    ...(crates ? [t('crates')] : []),
    ...(goal === 'headquarters' ? [t('headquarters')] : []),
    ...(boostRounds ? [t('boost-summary', { rounds: boostRounds })] : []),
    ...(mayEndOnStart ? [t('may-end-on-start')] : []),
  ],
  story,
  scoreboard,
  keys: () => [
    ['← ↑ → ↓', t('key-step')],
    ['Backspace', common('undo')],
    ['F', t('fire')],
    ['P', t('key-peek')],
    ['Enter', t('confirm')],
  ],
  soundOf: ({ type }) => SOUNDS[type],
  coordinates: { fromWorld: cellAt, toWorld: centreOf, describe: makeCellName },
  mapAppearance,
  editor: async () => (await import('./editor')).editor,
  lessonSet: async () => (await import('./lessons')).lessonSet(),
  campaign: async () => (await import('./campaign')).campaign,
  seatStatus,
  createScene: (context) => (context.state.peek().party ? createPartyScene : createScene)(context),
};
