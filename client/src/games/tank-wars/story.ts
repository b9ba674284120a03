import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies, teamsAmong } from '@tabletop-tanks/shared/engine/seats';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { CLASSES } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { pathLength, poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import type { Event, State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import {
  enemiesOf,
  isInPlay,
  livingTanks,
  teamScore,
} from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { gapToCentre } from '@tabletop-tanks/shared/games/tank-wars/rules/turns';
import { range } from 'es-toolkit';
import { teamNames } from '../../text/names';
import { listOf } from '../../text/translate';
import {
  kindOfDrive,
  type Award,
  type AwardCredit,
  type Deed,
  type Fighter,
  type Story,
} from '../common/story';
import { nameOf } from './describe';
import { t } from './text';

const TRAIL_PIECES = 24;

function onScore(end: State, names: readonly string[]): string {
  const teams = teamsAmong(end, tankWarsCore.rules.contenders(end))
    .map((seats) => ({
      seats,
      name: teamNames(end, names, at(seats, 0)),
      score: teamScore(end, at(seats, 0)),
    }))
    .sort((a, b) => b.score - a.score);
  const { score: best } = at(teams, 0);
  const leaders = teams.filter(({ score }) => score === best);
  const { rounds } = end.options;
  if (leaders.length === 1)
    return t('why-score', {
      rounds,
      scores: listOf(teams.map(({ name, score }) => t('score-of', { name, score }))),
    });
  const gaps = leaders.map(({ seats, name }) =>
    t('gap-of', { name, gap: Math.min(...seats.map((seat) => gapToCentre(end, seat))) }),
  );
  return t('why-centre', { rounds, score: best, gaps: listOf(gaps) });
}

const awards: readonly Award<Types>[] = [
  {
    icon: 'pin',
    counts: 'total',
    least: 1,
    title: () => t('title-ground'),
    credit: (event) => (event.type === 'held' ? [event.seat, event.points] : null),
    describe: (amount) => t('award-ground', { amount }),
  },
  {
    icon: 'bricks',
    counts: 'best',
    least: 8,
    title: () => t('title-hit'),
    credit(event: Event, before: State): AwardCredit {
      if (event.type !== 'struck' || event.cause === 'emp') return null;
      const { seat } = at(before.tanks, event.tank);
      return areEnemies(before, seat, at(before.tanks, event.victim).seat) ? [seat, event.result] : null;
    },
    describe: (amount) => t('award-hit', { amount }),
  },
  {
    icon: 'shield',
    counts: 'total',
    least: 3,
    title: () => t('title-armor'),
    credit: (event, { tanks }) =>
      event.type === 'struck' && event.result === 0 ? [at(tanks, event.victim).seat, 1] : null,
    describe: (amount) => t('award-armor', { amount }),
  },
];

function deeds(events: readonly Event[], before: State, after: State): Deed[] {
  const fighter = (id: number): Fighter => {
    const { seat, design } = at(before.tanks, id);
    return { seat, id, name: nameOf(before, id), worth: CLASSES[design.class].cost };
  };
  const hasHit = events.some((event) => event.type === 'struck');
  const aimed = events.find((event) => event.type === 'aimed');
  if (aimed && !hasHit) return [{ kind: 'miss', by: fighter(aimed.tank), target: fighter(aimed.target) }];
  return events.flatMap((event): Deed[] => {
    if (event.type === 'moved') {
      const { seat, pose } = at(before.tanks, event.tank);
      const enemies = enemiesOf(before, seat).map((tank) => at(before.tanks, tank).pose);
      return [
        { kind: kindOfDrive(pose, at(after.tanks, event.tank).pose, enemies), by: fighter(event.tank) },
      ];
    }
    if (event.type === 'smoked') return [{ kind: 'smoke', by: fighter(event.tank) }];
    if (event.type !== 'struck') return [];
    const { cause, result, hitPoints } = event;
    const kind = result === 0 ? 'bounce' : cause === 'emp' ? 'stun' : hitPoints === 0 ? 'kill' : 'wound';
    return [{ kind, by: fighter(event.tank), target: fighter(event.victim), amount: result }];
  });
}

export const story: Story<Types> = {
  why(end, events, names) {
    if (end.outcome?.reason === 'round-limit') return onScore(end, names);
    const seatOf = (tank: number): number => at(end.tanks, tank).seat;
    const blow = events.findLast(
      (event) =>
        event.type === 'struck' &&
        event.hitPoints === 0 &&
        livingTanks(end, seatOf(event.victim)).length === 0,
    );
    if (end.outcome?.reason !== 'last-standing' || blow?.type !== 'struck') return null;
    const [tank, victim] = [nameOf(end, blow.tank), nameOf(end, blow.victim)];
    const name = at(names, seatOf(blow.victim));
    return t(areEnemies(end, seatOf(blow.tank), seatOf(blow.victim)) ? 'why-last' : 'why-own-blast', {
      round: end.round,
      tank,
      victim,
      name,
    });
  },
  trail(event, { tanks }) {
    if (event.type !== 'aimed' && event.type !== 'moved') return null;
    const { seat, pose } = at(tanks, event.tank);
    if (event.type === 'aimed') return { seat, kind: 'shot', points: [pose, at(tanks, event.target).pose] };
    const gap = pathLength(event.path) / TRAIL_PIECES;
    const points = range(TRAIL_PIECES + 1).map((piece) =>
      poseAlong(pose, event.path, event.radius, piece * gap),
    );
    return { seat, kind: 'drive', points };
  },
  isKill: ({ type }) => type === 'destroyed',
  deeds,
  tanksLeft: ({ scores, tanks }) =>
    scores.map((_, seat) => tanks.filter((tank) => tank.seat === seat && isInPlay(tank)).length),
  awards,
};
