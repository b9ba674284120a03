import { at } from '@tabletop-tanks/shared/basics/lists';
import { teamsAmong } from '@tabletop-tanks/shared/engine/seats';
import { tableTankCore } from '@tabletop-tanks/shared/games/table-tank/core';
import { pointsOf } from '@tabletop-tanks/shared/games/table-tank/rules/decide';
import { cellsAlong, makeCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Event, State, Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { teamNames } from '../../text/names';
import { listOf } from '../../text/translate';
import type { Award, AwardCredit, Story } from '../common/story';
import { centreOf } from './layout';
import { t } from './text';

function onPoints(end: State, names: readonly string[]): string {
  const teams = teamsAmong(end, tableTankCore.rules.contenders(end)).map(([seat = 0]) => ({
    name: teamNames(end, names, seat),
    ...pointsOf(end, seat),
  }));
  const most = Math.max(...teams.map(({ revivals }) => revivals));
  const leaders = teams.filter(({ revivals }) => revivals === most);
  const [by, among] = leaders.length === 1 ? (['revivals', teams] as const) : (['level', leaders] as const);
  return t('why-points', { by, figures: listOf(among.map((team) => `${team.name} ${team[by]}`)) });
}

const awards: readonly Award<Types>[] = [
  {
    icon: 'target',
    counts: 'total',
    credit(event: Event, before: State): AwardCredit {
      if (event.type !== 'fired') return null;
      const kills = tableTankCore.tally(event, before, null).find(({ measure }) => measure === 'kills');
      return kills ? [kills.seat, kills.got] : null;
    },
    describe: (amount) => t('award-kills', { amount }),
  },
  {
    icon: 'shield',
    counts: 'total',
    credit: (event) =>
      event.type === 'fired' && event.passive && event.seat !== null ? [event.seat, 1] : null,
    describe: (amount) => t('award-guard', { amount }),
  },
  {
    icon: 'star',
    counts: 'best',
    credit: (event) => (event.type === 'promoted' ? [event.seat, event.level] : null),
    describe: (amount) => t('award-level', { amount }),
  },
  {
    icon: 'bricks',
    counts: 'total',
    credit: (event, { active }) => (event.type === 'broke' ? [active, 1] : null),
    describe: (amount) => t('award-walls', { amount }),
  },
  {
    icon: 'flag',
    counts: 'total',
    credit: (event) => (event.type === 'drove' ? [event.seat, event.route.length] : null),
    describe: (amount) => t('award-drive', { amount }),
  },
];

export const story: Story<Types> = {
  why(end, events, names) {
    if (end.outcome?.reason === 'round-limit') return onPoints(end, names);
    const razed = events.find((event) => event.type === 'razed');
    if (razed)
      return t('why-razed', {
        name: at(names, end.active),
        other: teamNames(end, names, razed.seat),
        cell: makeCellName(razed.cell),
      });
    const index = events.findLastIndex(({ type }) => type === 'destroyed');
    const [loss, shot] = [events[index], events.slice(0, index).findLast(({ type }) => type === 'fired')];
    if (loss?.type !== 'destroyed' || shot?.type !== 'fired') return null;
    return t(shot.passive ? 'why-lane' : 'why-shot', {
      name: shot.seat === null ? t('npc') : at(names, shot.seat),
      other: at(names, loss.seat),
      cell: makeCellName(loss.cell),
    });
  },
  trail(event, before) {
    if (event.type === 'fired')
      return { seat: event.seat, kind: 'shot', points: [event.from, event.to].map(centreOf) };
    if (event.type !== 'drove') return null;
    const cells = cellsAlong(tankOf(before, event.seat).cell, event.route);
    return { seat: event.seat, kind: 'drive', points: cells.map(centreOf) };
  },
  isKill: ({ type }) => type === 'destroyed' || type === 'razed',
  awards,
};
