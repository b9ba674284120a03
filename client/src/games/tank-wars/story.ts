import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies, teamsAmong } from '@tabletop-tanks/shared/engine/seats';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { CLASSES } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { pathLength, poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import type { Aimed, Event, State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import {
  enemiesOf,
  isInPlay,
  livingTanks,
  teamScore,
} from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { gapToCentre } from '@tabletop-tanks/shared/games/tank-wars/rules/turns';
import { range, uniqBy } from 'es-toolkit';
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
import { totalBlows } from './party/blows';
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

function deeds(events: readonly Event[], before: State): Deed[] {
  const fighter = (id: number): Fighter => {
    const { seat, design } = at(before.tanks, id);
    // In a party, a tank goes by its player's name.
    return {
      seat,
      id,
      ...(!before.party && { name: nameOf(before, id) }),
      worth: CLASSES[design.class].cost,
    };
  };
  const blows = events.filter((event) => event.type === 'struck');
  const aimed = events.filter((event) => event.type === 'aimed');
  const missOf = ({ tank, target }: Aimed): Deed => ({
    kind: 'miss',
    by: fighter(tank),
    target: fighter(target),
  });
  if (!before.party && aimed.length > 0 && blows.length === 0) return [missOf(at(aimed, 0))];
  const misses = before.party
    ? uniqBy(aimed, ({ tank }) => tank).filter((shot) => !blows.some(({ tank }) => tank === shot.tank))
    : [];
  const done = (before.party ? totalBlows(blows, ({ tank, victim }) => `${tank} ${victim}`) : blows).map(
    ({ tank, victim, cause, result, hitPoints }): Deed => ({
      kind: result === 0 ? 'bounce' : cause === 'emp' ? 'stun' : hitPoints === 0 ? 'kill' : 'wound',
      by: fighter(tank),
      target: fighter(victim),
      amount: result,
    }),
  );
  const moves = events.flatMap((event): Deed[] => {
    if (event.type === 'smoked') return [{ kind: 'smoke', by: fighter(event.tank) }];
    if (event.type === 'bumped') return [{ kind: 'bump', by: fighter(event.tank) }];
    if (event.type !== 'moved') return [];
    const { seat, pose } = at(before.tanks, event.tank);
    const enemies = enemiesOf(before, seat).map((tank) => at(before.tanks, tank).pose);
    return [{ kind: kindOfDrive(pose, event.to, enemies), by: fighter(event.tank) }];
  });
  return [...moves, ...done, ...misses.map(missOf)];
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
  tanksAt: (state, seat) => livingTanks(state, seat).map((tank) => at(state.tanks, tank).pose),
  tanksLeft: ({ scores, tanks }) =>
    scores.map((_, seat) => tanks.filter((tank) => tank.seat === seat && isInPlay(tank)).length),
  awards,
};
