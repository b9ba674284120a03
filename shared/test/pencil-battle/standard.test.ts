// Bunkers that take several hits, the shorter wait, and teams.
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { bunkerHitsLeft, shapeOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { act, move, point, position, refusal, rules, shoot } from './positions';

test('a bunker of three hits falls to the third, and each hit starts the quiet rounds again', () => {
  const raid = (damage) =>
    position({
      own: [150, 108],
      goal: 'bunker',
      bunkerHits: 3,
      map: {
        bunkers: [
          [14, 108],
          [186, 108],
        ],
      },
      state: { damage, quietTurns: 7 },
    });
  const hit = act(raid([0, 1]), shoot(0, 0, 0.42));
  expect([hit.outcome, bunkerHitsLeft(hit, 1), hit.quietTurns]).toEqual([null, 1, 0]);
  expect(act(raid([0, 2]), shoot(0, 0, 0.42)).outcome).toEqual({
    result: 'win',
    winner: 0,
    reason: 'bunker',
  });
});

test('the match is judged after its own number of quiet rounds', () => {
  const outcomeAfter = (quietTurns) =>
    act(position({ quietRounds: 10, state: { quietTurns } }), move(0)).outcome;
  expect([outcomeAfter(18), outcomeAfter(19)]).toEqual([
    null,
    { result: 'win', winner: 0, reason: 'round-limit' },
  ]);
});

test('normal beats a side that never moves', () => {
  const { bots } = pencilBattle;
  const chooseIntent = (state, seat, dice) =>
    state.phase === 'placing'
      ? bots.easy.chooseIntent(state, seat, dice)
      : shoot(
          state.tanks.findIndex((tank) => tank.alive && tank.seat === seat),
          180,
          1,
        );
  const module = { ...pencilBattle, bots: { ...bots, random: { ...bots.easy, chooseIntent } } };
  const options = unwrap(configureGame(rules, {}, 2, 'standard'));
  const winners = ['a', 'b', 'c'].map(
    (seed) => playMatch(module, { options, seats: ['normal', 'random'], seed }).outcome.winner,
  );
  expect(winners).toEqual([0, 0, 0]);
});

describe('partners', () => {
  const options = unwrap(configureGame(rules, { map: 'clean-sheet', teams: [0, 1, 0] }, 3));
  const tanks = [
    [0, 50],
    [2, 65],
    [1, 80],
    [1, 250],
  ].map(([seat, x]) => ({ seat, at: point([x, 100]), alive: true }));
  const state = position({
    state: { options, sides: options.teams, pencils: ['standard', 'standard', 'standard'], tanks },
  });

  test('share a shape, shoot across each other, and flick only their own tanks', () => {
    expect([0, 1, 2].map((seat) => shapeOf(options, seat))).toEqual(['circle', 'square', 'circle']);
    expect(act(state, shoot(0, 0, 0.4)).tanks.map(({ alive }) => alive)).toEqual([true, true, false, true]);
    expect(refusal(state, shoot(1))).toBe('not-your-tank');
  });

  test('take their side’s turns by turns', () => {
    const { entries } = playMatch(pencilBattle, { options, seats: ['easy', 'easy', 'easy'], seed: 'turns' });
    const own = entries
      .slice(3, 11)
      .map(({ seat }) => seat)
      .filter((seat) => seat !== 1);
    expect([
      [0, 2, 0, 2],
      [2, 0, 2, 0],
    ]).toContainEqual(own);
  });
});
