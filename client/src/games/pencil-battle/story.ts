import { at, distance, lengthOf } from '@tabletop-tanks/shared';
import {
  livingTanks,
  otherSide,
  PAGE_CENTRE,
  SEATS,
  type State,
  type Types,
} from '@tabletop-tanks/shared/games/pencil-battle';
import type { Award, Story } from '../../kit/story';
import { listOf } from '../../text/translate';
import { t } from './text';

function onPoints(end: State, names: readonly string[]): string {
  const { defender } = end.options;
  if (defender !== null) return t('why-held', { name: at(names, defender) });
  const counts = SEATS.map((seat) => livingTanks(end, seat).length);
  const gapOf = (seat: number): number =>
    Math.min(...livingTanks(end, seat).map((tank) => distance(at(end.tanks, tank).at, PAGE_CENTRE)));
  return counts[0] === counts[1]
    ? t('why-centre', {
        gaps: listOf(SEATS.map((seat) => t('gap-of', { name: at(names, seat), gap: gapOf(seat) }))),
      })
    : t('why-count', { counts: listOf(SEATS.map((seat) => `${at(names, seat)} ${at(counts, seat)}`)) });
}

const awards: readonly Award<Types>[] = [
  {
    icon: 'target',
    counts: 'best',
    feat(event, { active, marks }) {
      const start = marks.at(-1)?.line[0];
      return event.type === 'judged' && event.verdict === 'kill' && start
        ? [active, distance(start, event.at)]
        : null;
    },
    inWords: (amount) => t('award-range', { amount }),
  },
  {
    icon: 'star',
    counts: 'total',
    feat: (event, { active }) => (event.type === 'judged' && event.verdict === 'nick' ? [active, 1] : null),
    inWords: (amount) => t('award-nicks', { amount }),
  },
  {
    icon: 'shield',
    counts: 'total',
    feat: (event, { active }) =>
      event.type === 'judged' && event.verdict !== 'kill' ? [otherSide(active), 1] : null,
    inWords: (amount) => t('award-escapes', { amount }),
  },
  {
    icon: 'flag',
    counts: 'total',
    feat: (event) => (event.type === 'flicked' ? [event.seat, lengthOf(event.line)] : null),
    inWords: (amount) => t('award-lead', { amount }),
  },
];

export const story: Story<Types> = {
  why(end, events, names) {
    if (end.outcome?.reason === 'round-limit') return onPoints(end, names);
    const flick = events.find((event) => event.type === 'flicked');
    if (!flick) return null;
    const who = { name: at(names, flick.seat), other: at(names, otherSide(flick.seat)) };
    if (flick.action === 'move') return t('why-drowned', who);
    return t('why-shot', {
      ...who,
      length: lengthOf(flick.line),
      target: end.ruin === null ? 'tank' : 'bunker',
    });
  },
  awards,
};
