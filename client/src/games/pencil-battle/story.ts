import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Side } from '@tabletop-tanks/shared/engine/seats';
import {
  enemySideOf,
  seatsOn,
  SIDES,
  tanksOfSide,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Event, State, Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { gapToCentre, quietRoundLimit } from '@tabletop-tanks/shared/games/pencil-battle/rules/turns';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import { lengthOf } from '@tabletop-tanks/shared/geometry/polyline';
import { teamNames } from '../../text/names';
import { listOf } from '../../text/translate';
import type { Award, AwardCredit, Story } from '../common/story';
import { targetOf } from './pieces';
import { t } from './text';

export function nameOfSide(state: State, names: readonly string[], side: Side): string {
  return teamNames(state, names, at(seatsOn(state.options, side), 0));
}

function onPoints(end: State, names: readonly string[]): string {
  const { defender } = end.options;
  const [rounds, nameOf] = [quietRoundLimit(end), (side: Side): string => nameOfSide(end, names, side)];
  if (defender !== null) return t('why-held', { rounds, name: nameOf(defender) });
  const counts = SIDES.map((side) => tanksOfSide(end, side).length);
  return counts[0] === counts[1]
    ? t('why-centre', {
        rounds,
        gaps: listOf(SIDES.map((side) => t('gap-of', { name: nameOf(side), gap: gapToCentre(end, side) }))),
      })
    : t('why-count', { rounds, counts: listOf(SIDES.map((side) => `${nameOf(side)} ${at(counts, side)}`)) });
}

const awards: readonly Award<Types>[] = [
  {
    icon: 'target',
    counts: 'best',
    credit(event: Event, { active, marks }: State): AwardCredit {
      const start = marks.at(-1)?.line[0];
      return event.type === 'judged' && event.verdict === 'kill' && start
        ? [active, distance(start, event.at)]
        : null;
    },
    describe: (amount) => t('award-range', { amount }),
  },
  {
    icon: 'star',
    counts: 'total',
    credit: (event, { active }) => (event.type === 'judged' && event.verdict === 'nick' ? [active, 1] : null),
    describe: (amount) => t('award-nicks', { amount }),
  },
  {
    icon: 'shield',
    counts: 'total',
    credit: (event, before) =>
      event.type === 'judged' && event.verdict !== 'kill'
        ? [targetOf(before, before.active, event).seat, 1]
        : null,
    describe: (amount) => t('award-escapes', { amount }),
  },
  {
    icon: 'flag',
    counts: 'total',
    credit: (event) => (event.type === 'flicked' ? [event.seat, lengthOf(event.line)] : null),
    describe: (amount) => t('award-lead', { amount }),
  },
];

export const story: Story<Types> = {
  why(end, events, names) {
    if (end.outcome?.reason === 'round-limit') return onPoints(end, names);
    const flick = events.find((event) => event.type === 'flicked');
    if (!flick) return null;
    const who = { name: at(names, flick.seat), other: nameOfSide(end, names, enemySideOf(end, flick.seat)) };
    if (flick.action === 'move') return t('why-drowned', who);
    return t('why-shot', {
      ...who,
      length: lengthOf(flick.line),
      target: end.ruin === null ? 'tank' : 'bunker',
    });
  },
  trail: (event) =>
    event.type === 'flicked'
      ? { seat: event.seat, kind: event.action === 'move' ? 'drive' : 'shot', points: event.line }
      : null,
  isKill: (event) => event.type === 'drowned' || (event.type === 'judged' && event.verdict === 'kill'),
  awards,
};
