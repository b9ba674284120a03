import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat, Side } from '@tabletop-tanks/shared/engine/seats';
import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import {
  enemySideOf,
  enemyTanks,
  livingTanks,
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
import { flicksIn, type Flicked } from './flicks';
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
    icon: 'arrows',
    counts: 'total',
    least: 2,
    title: () => t('title-dodges'),
    credit: (event, { tanks }) => (event.type === 'dodged' ? [at(tanks, event.tank).seat, 1] : null),
    describe: (amount) => t('award-dodges', { amount }),
  },
  {
    icon: 'eye',
    counts: 'best',
    least: 10,
    title: () => t('title-range'),
    credit(event: Event, { marks }: State): AwardCredit {
      const shot = marks.at(-1);
      return event.type === 'judged' && event.verdict === 'kill' && shot
        ? [shot.seat, distance(at(shot.line, 0), event.at) / TANK_WIDTH]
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

function deedsOf({ seat: flicker, tank, end, calls }: Flicked, before: State, after: State): Deed[] {
  const by = { seat: flicker, id: tank };
  if (end?.type === 'drowned') return [{ kind: 'drowning', by }];
  if (end?.met) return [{ kind: 'bump', by }];
  if (end) {
    const enemies = enemyTanks(before, flicker).map((enemy) => at(before.tanks, enemy).at);
    return [{ kind: kindOfDrive(at(before.tanks, tank).at, end.to, enemies), by }];
  }
  const deedOf = (call: Call): Deed => {
    const { target: id, verdict } = call;
    const seat = seatHit(before, call);
    const kind = verdict === 'miss' ? 'near-miss' : verdict === 'nick' && before.party ? 'graze' : verdict;
    if (id !== 'bunker') return { kind, by, target: { seat, id, isOneOfMany: true } };
    const target = { seat, id: -1, name: t('bunker-name') };
    return { kind: kind !== 'kill' ? kind : after.ruin === null ? 'base-hit' : 'base-kill', by, target };
  };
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
  deeds: (events, before, after) => [
    ...flicksIn(events).flatMap((flick) => deedsOf(flick, before, after)),
    ...events.flatMap((event): Deed[] =>
      event.type === 'dodged'
        ? [{ kind: 'dodge', by: { seat: at(before.tanks, event.tank).seat, id: event.tank } }]
        : [],
    ),
  ],
  tanksAt: (state, seat) => livingTanks(state, seat).map((tank) => at(state.tanks, tank).at),
  tanksLeft: (state) => state.pencils.map((_, seat) => livingTanks(state, seat).length),
  awards,
};
