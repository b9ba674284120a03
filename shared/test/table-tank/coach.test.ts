import { reviewMove, turningPoints } from '@tabletop-tanks/shared/analysis/review';
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { resolveDrive } from '@tabletop-tanks/shared/games/table-tank/rules/drive';
import { driveTo, legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { loadedDice } from '@tabletop-tanks/shared/solo/lesson';
import { range } from 'es-toolkit';
import { inWords } from '../support';
import { drive, fire, position } from './positions';

const { rules, bots, coach } = tableTank;
const rollOf = (state, intent, face) => unwrap(rules.decide(state, state.active, intent, loadedDice(face)));
const FIELD = '1...../....../....../.....2';

test.each([
  ['millpond', false],
  ['matchbox', false],
  ['frozen-ford', true],
])('on %s, a hint counts the deadly rolls as trying every reply does', (map, mayEndOnStart) => {
  const options = unwrap(configureGame(rules, { map, mayEndOnStart, revivals: 9 }, 2));
  const { first, entries } = playMatch(tableTank, { options, seats: ['easy', 'random'], seed: 'hints' });
  const counts = new Set();
  let state = first;
  for (const { seat, intent, events } of entries) {
    const { code, params } = coach.explain(state, intent);
    const isDeadly = (face) => {
      const next = applyEvents(rules, state, rollOf(state, intent, face + 1));
      return legalDestinations(next).some((stop) =>
        resolveDrive(next, { ...driveTo(stop), shoot: true }).value?.events.some(
          (event) => event.type === 'destroyed' && event.seat === seat,
        ),
      );
    };
    if (code === 'why-stop' && !rules.outcome(applyEvents(rules, state, events))) {
      expect(params.rolls).toBe(range(6).filter(isDeadly).length);
      counts.add(params.rolls);
    }
    state = applyEvents(rules, state, events);
  }
  expect(counts.size).toBeGreaterThan(1);
});

test('the hard bot takes the kill that wins', () => {
  const state = position({ map: FIELD, roll: 2, tanks: [{ at: 'c4' }, { facing: 'north', revivals: 0 }] });
  const intent = bots.hard.chooseIntent(state, 0, seededDice('bot'), 0.1);
  expect(intent).toMatchObject(fire('ee'));
  expect(inWords(tableTank, coach.explain(state, intent))).toBe('This shot wins the match.');
});

describe('a review', () => {
  const review = (state, intent, face) =>
    reviewMove(tableTank, state, { seq: 1, seat: 0, intent, events: rollOf(state, intent, face) });

  test('calls a missed kill a poor choice, and says what was better', () => {
    const state = position({ map: FIELD, roll: 2, tanks: [{ at: 'c4' }, { facing: 'north' }] });
    const missed = review(state, drive('ww', { face: 'east' }), 1);
    expect(missed.poorChoice.better.params).toMatchObject({ deed: 'kill', cell: 'e4' });
    expect(review(state, fire('ee'), 1).poorChoice).toBeNull();
    expect(turningPoints([{ poorChoice: null, poorRoll: null }, missed])).toEqual([2]);
  });

  test('blames the roll when the only move there was is punished', () => {
    // The tank must step to b1, where the longer gun can get at it whichever way it guards.
    const state = position({ map: '1.~~~/~.~~~/~.~~~/~...2', tanks: [{}, { level: 3 }] });
    const { poorChoice, poorRoll } = review(state, drive('e', { face: 'south' }), 4);
    expect([poorChoice, poorRoll.seat]).toEqual([null, 0]);
    expect(review(state, drive('e', { face: 'south' }), 1).poorRoll?.seat).not.toBe(0);
  });
});
