import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { armyOf, PARTY_DESIGNS } from '@tabletop-tanks/shared/games/tank-wars/party/designs';
import { BUDGET } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { objectivesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import type { Event, State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { budgetOf, isInPlay, teamScore } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { isolate } from '@tabletop-tanks/shared/text/names';
import { sample } from 'es-toolkit';
import type { VNode } from 'preact';
import type { Sound } from '../../board/sound/recipes';
import { t as common } from '../../text';
import type { GameView } from '../common/game-view';
import { SAME_COORDINATES } from '../common/scene';
import { ArmyPicker } from './army-picker';
import { battleArt } from './art/army';
import { tableArt } from './art/table';
import { verdictOf } from './describe';
import { createPartyScene } from './party/scene';
import { TankPicker } from './party/tank-picker';
import { createScene } from './scene';
import { scoreboard } from './scoreboard';
import { mapAppearance, Setup } from './setup';
import { story } from './story';
import { t } from './text';

const SOUNDS: Partial<Record<Event['type'], Sound>> = {
  moved: 'engine',
  bumped: 'bounce',
  destroyed: 'blast',
};
const BLOW_SOUNDS = { bounce: 'bounce', wound: 'wound', disable: 'wound', kill: 'dice' } as const;

function soundOf(event: Event): Sound | undefined {
  if (event.type === 'aimed') return event.hit ? 'dice' : 'miss';
  return event.type === 'struck' ? BLOW_SOUNDS[verdictOf(event)] : SOUNDS[event.type];
}

function seatStatus(state: State, seat: Seat): VNode {
  const tanks = state.tanks.filter((tank) => tank.seat === seat && isInPlay(tank)).length;
  return <small class="name">{t('status', { tanks, score: teamScore(state, seat) })}</small>;
}

export const view: GameView<Types> = {
  module: tankWarsCore,
  setup: (props) => <Setup {...props} />,
  presets: () => ({
    standard: { name: common('standard'), note: t('standard-note') },
    skirmish: { name: t('skirmish'), note: t('skirmish-note') },
    ground: { name: t('ground'), note: t('ground-note') },
    classic: { name: common('classic'), note: t('classic-note') },
  }),
  handicaps: (options, seat) => [
    {
      field: 'budget',
      label: t('budget'),
      value: budgetOf(options, seat),
      usual: options.budget,
      min: BUDGET.min,
      max: BUDGET.max,
      step: 25,
    },
  ],
  party: { rule: () => t('party-rule'), points: () => `${t('party-points')} ${t('party-fallback')}` },
  usualLoadout: (options) => (options.party ? armyOf(sample(Object.values(PARTY_DESIGNS))) : undefined),
  loadoutPicker: (props) => (props.options.party ? <TankPicker {...props} /> : <ArmyPicker {...props} />),
  preview: (options) => tableArt(options.map, objectivesOf(options), [], options.arena),
  picture: battleArt,
  summary: ({ map, budget, rounds, goal, secondWeapon, mustScore, noRunning, hill, party }) =>
    party
      ? [t('party-summary'), t('round-count', { rounds: party.rounds })]
      : [
          isolate(mapAppearance.name(map)),
          t('cp', { cost: budget }),
          t('round-count', { rounds }),
          ...(goal === 'ground' ? [t('ground')] : hill ? [t('hill')] : []),
          ...(secondWeapon === 'shared' ? [t('shared-damage')] : []),
          ...(noRunning ? [t('no-running')] : []),
          ...(mustScore ? [t('must-score')] : []),
        ],
  story,
  scoreboard,
  keys: () => [
    ['← →', t('key-turn')],
    ['N', t('key-next')],
    ['Enter', t('key-confirm')],
  ],
  soundOf,
  coordinates: SAME_COORDINATES,
  mapAppearance,
  editor: async () => (await import('./editor')).editor,
  lessonSet: async () => (await import('./lessons')).lessonSet(),
  campaign: async () => (await import('./campaign')).campaign,
  seatStatus,
  createScene: (context) => (context.state.peek().party ? createPartyScene : createScene)(context),
};
