import { at } from '@tabletop-tanks/shared';
import { makeCellName, tableTank, type State, type Types } from '@tabletop-tanks/shared/games/table-tank';
import type { Award, Story } from '../../kit/story';
import { listOf } from '../../text/translate';
import { t } from './text';

function onPoints(end: State, names: readonly string[]): string {
  const seats = tableTank.rules.contenders(end);
  const most = Math.max(...seats.map((seat) => at(end.players, seat).revivals));
  const leaders = seats.filter((seat) => at(end.players, seat).revivals === most);
  const [by, among] = leaders.length === 1 ? (['revivals', seats] as const) : (['level', leaders] as const);
  return t('why-points', {
    by,
    figures: listOf(among.map((seat) => `${at(names, seat)} ${at(end.players, seat)[by]}`)),
  });
}

const awards: readonly Award<Types>[] = [
  {
    icon: 'target',
    counts: 'total',
    feat(event, before) {
      if (event.type !== 'fired') return null;
      const kills = tableTank.tally(event, before, null).find(({ measure }) => measure === 'kills');
      return kills ? [kills.seat, kills.got] : null;
    },
    inWords: (amount) => t('award-kills', { amount }),
  },
  {
    icon: 'shield',
    counts: 'total',
    feat: (event) =>
      event.type === 'fired' && event.passive && event.seat !== null ? [event.seat, 1] : null,
    inWords: (amount) => t('award-guard', { amount }),
  },
  {
    icon: 'star',
    counts: 'best',
    feat: (event) => (event.type === 'promoted' ? [event.seat, event.level] : null),
    inWords: (amount) => t('award-level', { amount }),
  },
  {
    icon: 'bricks',
    counts: 'total',
    feat: (event, { active }) => (event.type === 'broke' ? [active, 1] : null),
    inWords: (amount) => t('award-walls', { amount }),
  },
  {
    icon: 'flag',
    counts: 'total',
    feat: (event) => (event.type === 'drove' ? [event.seat, event.route.length] : null),
    inWords: (amount) => t('award-drive', { amount }),
  },
];

export const story: Story<Types> = {
  why(end, events, names) {
    if (end.outcome?.reason === 'round-limit') return onPoints(end, names);
    const index = events.findLastIndex(({ type }) => type === 'destroyed');
    const [loss, shot] = [events[index], events.slice(0, index).findLast(({ type }) => type === 'fired')];
    if (loss?.type !== 'destroyed' || shot?.type !== 'fired') return null;
    return t(shot.passive ? 'why-lane' : 'why-shot', {
      name: shot.seat === null ? t('npc') : at(names, shot.seat),
      other: at(names, loss.seat),
      cell: makeCellName(loss.cell),
    });
  },
  awards,
};
