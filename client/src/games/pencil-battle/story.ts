import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat, Side } from '@tabletop-tanks/shared/engine/seats';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import {
  enemySideOf,
  enemyTanks,
  livingTanks,
  seatsOf,
  seatsOn,
  SIDES,
  tanksOfSide,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Call, Event, State, Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { gapToCentre, quietRoundLimit } from '@tabletop-tanks/shared/games/pencil-battle/rules/turns';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import { teamNames } from '../../text/names';
import { listOf } from '../../text/translate';
import { kindOfDrive, type Award, type AwardCredit, type Deed, type Story } from '../common/story';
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
    : t('why-count', {
        rounds,
        counts: listOf(SIDES.map((side) => `${nameOf(side)} (${at(counts, side)})`)),
      });
}

const awards: readonly Award<Types>[] = [
  {
    icon: 'eye',
    counts: 'best',
    least: 10,
    title: () => t('title-range'),
    credit(event: Event, { active, marks }: State): AwardCredit {
      const start = marks.at(-1)?.line[0];
      return event.type === 'judged' && event.verdict === 'kill' && start
        ? [active, distance(start, event.at) / TANK_WIDTH]
        : null;
    },
    describe: (amount) => t('award-range', { amount }),
  },
  {
    icon: 'shield',
    counts: 'total',
    least: 3,
    title: () => t('title-escapes'),
    credit: (event, before) =>
      event.type === 'judged' && event.verdict !== 'kill' ? [seatHit(before, event), 1] : null,
    describe: (amount) => t('award-escapes', { amount }),
  },
];

function seatHit(state: State, { target }: Call): Seat {
  return target === 'bunker'
    ? at(seatsOn(state.options, enemySideOf(state, state.active)), 0)
    : at(state.tanks, target).seat;
}

function deeds(events: readonly Event[], before: State, after: State): Deed[] {
  const flick = events.find((event) => event.type === 'flicked');
  if (!flick) return [];
  const by = { seat: flick.seat, id: flick.tank };
  if (events.some(({ type }) => type === 'drowned')) return [{ kind: 'drowning', by }];
  if (events.some((event) => event.type === 'moved' && event.met)) return [{ kind: 'bump', by }];
  if (flick.action === 'move') {
    const enemies = enemyTanks(before, flick.seat).map((tank) => at(before.tanks, tank).at);
    return [
      { kind: kindOfDrive(at(before.tanks, flick.tank).at, at(after.tanks, flick.tank).at, enemies), by },
    ];
  }
  const deedOf = (call: Call): Deed => {
    const { target: id, verdict } = call;
    const seat = seatHit(before, call);
    const kind = verdict === 'miss' ? 'near-miss' : verdict;
    if (id !== 'bunker') return { kind, by, target: { seat, id, isOneOfMany: true } };
    const target = { seat, id: -1, name: t('bunker-name') };
    return { kind: kind !== 'kill' ? kind : after.ruin === null ? 'base-hit' : 'base-kill', by, target };
  };
  const calls = events.filter((event) => event.type === 'judged');
  const hits = calls.filter(({ verdict }) => verdict !== 'miss');
  return calls.length > 0 ? (hits.length > 0 ? hits : calls.slice(0, 1)).map(deedOf) : [{ kind: 'miss', by }];
}

export const story: Story<Types> = {
  why(end, events, names) {
    if (end.outcome?.reason === 'round-limit') return onPoints(end, names);
    const flick = events.find((event) => event.type === 'flicked');
    if (!flick) return null;
    const who = { name: at(names, flick.seat), other: nameOfSide(end, names, enemySideOf(end, flick.seat)) };
    if (flick.action === 'move') return t('why-drowned', who);
    return t('why-shot', {
      ...who,
      target: end.ruin === null ? 'tank' : 'bunker',
    });
  },
  trail: (event) =>
    event.type === 'flicked'
      ? { seat: event.seat, kind: event.action === 'move' ? 'drive' : 'shot', points: event.line }
      : null,
  isKill: (event) => event.type === 'drowned' || (event.type === 'judged' && event.verdict === 'kill'),
  deeds,
  tanksLeft: (state) => seatsOf(state.options).map((seat) => livingTanks(state, seat).length),
  awards,
};
