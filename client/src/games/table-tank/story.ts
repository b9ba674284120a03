import { at } from '@tabletop-tanks/shared/basics/lists';
import { teamsAmong, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { tableTankCore } from '@tabletop-tanks/shared/games/table-tank/core';
import { pointsOf } from '@tabletop-tanks/shared/games/table-tank/rules/decide';
import { cellsAlong, makeCellName, sameCell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Event, State, Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { cellOrBaseOf, tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { teamNames } from '../../text/names';
import { listOf } from '../../text/translate';
import type { Award, Deed, Fighter, Story } from '../common/story';
import { centreOf } from './layout';
import { t } from './text';

const SHOT_RESULTS: readonly Event['type'][] = ['broke', 'destroyed', 'npc-destroyed', 'razed'];

function onPoints(end: State, names: readonly string[]): string {
  const teams = teamsAmong(end, tableTankCore.rules.contenders(end)).map(([seat = 0]) => ({
    name: teamNames(end, names, seat),
    ...pointsOf(end, seat),
  }));
  const most = Math.max(...teams.map(({ revivals }) => revivals));
  const leaders = teams.filter(({ revivals }) => revivals === most);
  const [by, among] = leaders.length === 1 ? (['revivals', teams] as const) : (['level', leaders] as const);
  return t('why-points', { by, figures: listOf(among.map((team) => `${team.name} (${team[by]})`)) });
}

const awards: readonly Award<Types>[] = [
  {
    icon: 'star',
    counts: 'total',
    least: 2,
    title: () => t('title-crates'),
    credit: (event) => (event.type === 'crate-taken' ? [event.seat, 1] : null),
    describe: (amount) => t('award-crates', { amount }),
  },
  {
    icon: 'arrows',
    counts: 'total',
    least: 3,
    title: () => t('title-bumps'),
    credit: (event) => (event.type === 'drove' && event.bumped ? [event.seat, 1] : null),
    describe: (amount) => t('award-bumps', { amount }),
  },
  {
    icon: 'eye',
    counts: 'total',
    least: 1,
    title: () => t('title-guard'),
    credit: (event) =>
      event.type === 'fired' && event.passive && event.seat !== null ? [event.seat, 1] : null,
    describe: (amount) => t('award-guard', { amount }),
  },
  {
    icon: 'north',
    counts: 'best',
    least: 3,
    title: () => t('title-level'),
    credit: (event) => (event.type === 'promoted' ? [event.seat, event.level] : null),
    describe: (amount) => t('award-level', { amount }),
  },
  {
    icon: 'bricks',
    counts: 'total',
    least: 4,
    title: () => t('title-walls'),
    credit: (event, { active }) => (event.type === 'broke' ? [event.seat ?? active, 1] : null),
    describe: (amount) => t('award-walls', { amount }),
  },
];

const fighterIn =
  ({ players }: State) =>
  (seat: Seat | null): Fighter =>
    seat === null ? { seat, id: -1 } : { seat, id: seat, worth: at(players, seat).level };

function roundDeeds(events: readonly Event[], before: State): Deed[] {
  const fighter = fighterIn(before);
  return events.flatMap((event): Deed[] => {
    if (event.type === 'drove' && event.bumped) return [{ kind: 'bump', by: fighter(event.seat) }];
    if (event.type !== 'fired') return [];
    const by = fighter(event.seat);
    if (event.victim !== undefined) return [{ kind: 'kill', by, target: fighter(event.victim) }];
    const hasBroken = events.some((other) => other.type === 'broke' && sameCell(other.cell, event.to));
    return [{ kind: hasBroken ? 'wall' : 'miss', by }];
  });
}

function deeds(events: readonly Event[], before: State): Deed[] {
  if (before.party) return roundDeeds(events, before);
  const fighter = fighterIn(before);
  const by = fighter(before.active);
  return events.flatMap((event, index): Deed[] => {
    if (event.type === 'drove') {
      const cells = cellsAlong(tankOf(before, event.seat).cell, event.route);
      return event.route.length > 0
        ? [{ kind: 'drive', by, place: makeCellName(at(cells, cells.length - 1)) }]
        : [];
    }
    if (event.type === 'revived') return [{ kind: 'return', by: fighter(event.seat) }];
    if (event.type === 'boosted') return [{ kind: 'boost', by }];
    if (event.type === 'broke') return [{ kind: 'wall', by }];
    if (event.type === 'razed') return [{ kind: 'base-kill', by, target: fighter(event.seat) }];
    if (event.type === 'npc-destroyed') return [{ kind: 'kill', by, target: fighter(null) }];
    if (event.type === 'fired')
      return SHOT_RESULTS.some((type) => type === events[index + 1]?.type) ? [] : [{ kind: 'miss', by }];
    const shot = events.slice(0, index).findLast((earlier) => earlier.type === 'fired');
    return event.type === 'destroyed' && shot
      ? [{ kind: shot.passive ? 'ambush' : 'kill', by: fighter(shot.seat), target: fighter(event.seat) }]
      : [];
  });
}

export const story: Story<Types> = {
  why(end, events, names) {
    if (end.party) return null;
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
  deeds,
  // A destroyed tank's revival is spent at once, so one that waits to come back counts too.
  tanksAt: (state, seat) => [centreOf(cellOrBaseOf(state, seat))],
  tanksLeft: ({ players }) => players.map(({ out, revivals }) => (out ? 0 : revivals + 1)),
  awards,
};
