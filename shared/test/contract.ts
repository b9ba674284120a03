import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents, foldEntries, moversOf, noticeOf } from '@tabletop-tanks/shared/engine/log';
import {
  judgeEndingIntent,
  judgeIntent,
  judgeRound,
  judgeState,
  takesOrders,
} from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { layoutsOf, packEntry, unpackEntry } from '@tabletop-tanks/shared/protocol/packed';
import { loadedDice } from '@tabletop-tanks/shared/solo/lesson';
import { sum, sumBy } from 'es-toolkit';
import { deepFreeze, fixedDice, inWords } from './support';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal'];
const LINEUPS = [
  ['normal', 'easy'],
  ['random', 'random'],
  ['easy', 'random', 'normal'],
  ['random', 'easy', 'easy', 'normal'],
];

const TWO_AGAINST_TWO = [0, 1, 0, 1];
const TEAM_SHAPES = [
  [0, 0, 1, 1],
  [0, 1, 0],
  [0, 1, 1],
  [1, 0, 0, 0],
  [0, 1, 2, 0],
];
const inTeams = (preset, teams) => ({
  preset,
  teams,
  seats: ['easy', 'easy', 'random', 'easy'].slice(0, teams.length),
});

/** Every preset for two and for two teams, and every shape of teams that the game takes. */
function setUpsOf(rules) {
  const fits = ({ preset, teams, seats }) => configureGame(rules, { teams }, seats.length, preset).ok;
  const later = Object.keys(rules.presets).filter((preset) => preset !== 'classic');
  return [
    ...LINEUPS.map((seats) => ({ preset: 'classic', seats })).filter(fits),
    ...later.map((preset) => ({ preset, seats: LINEUPS[0] })),
    ...(rules.presets.party ? [5, 8] : []).map((count) => ({
      preset: 'party',
      seats: Array.from({ length: count }, (_, seat) => LINEUPS[3][seat % 4]),
    })),
    ...Object.keys(rules.presets).map((preset) => inTeams(preset, TWO_AGAINST_TWO)),
    ...TEAM_SHAPES.map((teams) => inTeams('standard', teams)).filter(
      (setUp) => setUp.teams.length < 4 || fits(setUp),
    ),
  ];
}

/** What every game must do, whatever its rules. */
export function testContract(module) {
  const { rules, bots } = module;

  describe.each(setUpsOf(rules))('$preset, played by $seats in teams $teams', ({ preset, teams, seats }) => {
    const options = deepFreeze(unwrap(configureGame(rules, { teams }, seats.length, preset)));
    const sideOf = (seat) => teams?.[seat] ?? seat;
    const partnersOf = (seat) => [...seats.keys()].filter((other) => sideOf(other) === sideOf(seat));
    /** In a round, the intent is the only order. */
    const judge = (state, seat, intent, dice) =>
      takesOrders(rules, state)
        ? judgeRound(rules, state, [{ seat, by: 'bot', intent }], dice)
        : judgeIntent(rules, state, seat, intent, dice);
    let match;
    let states;
    beforeAll(() => {
      match = deepFreeze(playMatch(module, { options, seats, seed: 'contract' }));
      states = [match.first];
      for (const { events } of match.entries)
        states.push(deepFreeze(applyEvents(rules, states.at(-1), events)));
    });

    test('bots finish the match, and then nobody may act', () => {
      expect(rules.toAct(match.last)).toEqual([]);
      expect(judge(match.last, 0, moversOf(match.entries[0])[0].intent, fixedDice()).error.code).toBe(
        'match-over',
      );
      expect(judgeEndingIntent(rules, match.last, 0, { type: 'resign' }, fixedDice()).error.code).toBe(
        'match-over',
      );
      expect(inWords(module, { code: `end-${match.outcome.reason}`, params: {} })).toMatch(/\.$/);
    });

    test('the log, through JSON, folds to the live state', () => {
      expect(foldEntries(rules, viaJson(match.first), viaJson(match.entries))).toEqual(match.last);
    });

    test('options, states, intents and events survive JSON and their schemas', () => {
      const survives = (schema, value) => expect(schema.parse(viaJson(value))).toEqual(value);
      survives(rules.schemas.options, options);
      expect(unwrap(configureGame(rules, viaJson(options), seats.length))).toEqual(options);
      for (const state of states) survives(rules.schemas.state, state);
      for (const entry of match.entries) {
        for (const { intent } of moversOf(entry)) survives(rules.schemas.intent, intent);
        for (const event of entry.events) survives(rules.schemas.event, event);
      }
    });

    test('entries survive packing', () => {
      const layouts = viaJson(layoutsOf(rules));
      for (const played of match.entries) {
        const entry = noticeOf({ seq: 1, ...played });
        expect(unpackEntry(viaJson(packEntry(entry, layouts)), layouts)).toEqual(entry);
      }
    });

    test('judging frozen inputs twice with the same dice gives the same events', () => {
      match.entries.forEach((entry, index) => {
        const [{ seat, intent }] = moversOf(entry);
        const again = () => unwrap(judge(states[index], seat, intent, seededDice('again')));
        expect(again()).toEqual(again());
      });
    });

    test('bots leave a frozen position as it is, and choose a legal move in it', () => {
      for (const bot of Object.values(bots)) {
        const state = states[Math.floor(states.length / 2)];
        const [seat] = rules.toAct(state);
        expect(
          judge(state, seat, bot.chooseIntent(state, seat, seededDice('frozen'), 0.02), seededDice('dice'))
            .ok,
        ).toBe(true);
      }
    });

    test('the hard bot repeats itself for a seed, and its reasons have words', () => {
      for (const state of states.slice(0, -1).filter((_, index) => index % 25 === 2)) {
        const choose = () => bots.hard.chooseIntent(state, rules.toAct(state)[0], seededDice('again'), 0.01);
        const intent = choose();
        expect(choose()).toEqual(intent);
        expect(inWords(module, module.coach.explain(state, intent, rules.toAct(state)[0]))).toMatch(/\.$/);
      }
    });

    test('the chances add up to 1 throughout, and end with the result', () => {
      for (const state of states) expect(sum(module.coach.chances(state))).toBeCloseTo(1);
      if (match.outcome.result === 'win')
        expect(
          sumBy(partnersOf(match.outcome.winner), (seat) => module.coach.chances(match.last)[seat]),
        ).toBe(1);
    });

    test('partners win or draw together', () => {
      const { result, winner, winners, seats: drawn } = match.outcome;
      if (result === 'win') expect(winners).toEqual(teams && partnersOf(winner));
      else expect(new Set(drawn.flatMap(partnersOf))).toEqual(new Set(drawn));
    });

    test('a match can go on from any of its positions but the last', () => {
      const refusals = states.map(
        (state) => judgeState(rules, options, viaJson(state), seats.length).error?.code,
      );
      expect(refusals).toEqual([...Array(states.length - 1), 'match-over']);
    });

    test('a position with one value changed is refused, or can be played on', () => {
      const text = JSON.stringify(states[Math.floor(states.length / 2)]);
      const dice = seededDice('damage');
      const values = [...text.matchAll(/(?<=:)(-?[\d.]+|true|false|null)/g)];
      const verdicts = new Set();
      for (let round = 0; round < 150; round++) {
        const { index, 0: old } = pick(values, dice);
        const damaged =
          text.slice(0, index) +
          pick(['0', '1', '3', '31', '900', 'null', 'true', 'false'], dice) +
          text.slice(index + old.length);
        let state = judgeState(rules, options, JSON.parse(damaged), seats.length).value;
        if (damaged !== text) verdicts.add(state ? 'played on' : 'refused');
        for (let move = 0; state && move < 4 && !rules.outcome(state); move++) {
          const [seat] = rules.toAct(state);
          const ruling = judge(state, seat, bots.random.chooseIntent(state, seat, dice), dice);
          expect([ruling.error, ruling.ok || damaged]).toEqual([undefined, true]);
          state = applyEvents(rules, state, ruling.value.events);
        }
      }
      expect(verdicts).toEqual(new Set(['played on', 'refused']));
    });

    test('a refused intent has words, and rolls nothing', () => {
      match.entries.slice(0, 20).forEach((entry, index) => {
        const [{ seat, intent }] = moversOf(entry);
        const attempts = [
          [options.party ? seats.length : (seat + 1) % seats.length, intent],
          ...[null, 7, {}, { type: 'resign' }, { ...intent, extra: 1 }].map((bad) => [seat, bad]),
        ];
        for (const [actor, attempt] of attempts) {
          const { error } = judge(states[index], actor, attempt, fixedDice());
          expect(inWords(module, error)).not.toBe(error.code);
        }
      });
    });

    test('every event has words or needs none, and the turn never goes back', () => {
      let state = match.first;
      for (const event of match.entries.flatMap(({ events }) => events)) {
        const phrase = module.describe(event, state, NAMES);
        if (phrase) expect(inWords(module, phrase)).toMatch(/[.!]$/);
        const next = rules.apply(state, event);
        expect(rules.turn(next)).toBeGreaterThanOrEqual(rules.turn(state));
        state = next;
      }
    });

    test('anyone may resign at any point, and the rest play on or win', () => {
      for (const state of states.slice(0, -1)) {
        for (const seat of rules.contenders(state)) {
          const after = applyEvents(
            rules,
            state,
            unwrap(judgeEndingIntent(rules, state, seat, { type: 'resign' }, seededDice('resign'))).events,
          );
          const outcome = rules.outcome(after);
          if (outcome) expect(outcome.winner).not.toBe(seat);
          else
            expect(rules.contenders(after).filter((other) => other !== seat)).toContain(
              rules.toAct(after)[0],
            );
          if (rules.contenders(state).length === 2) expect(outcome.result).toBe('win');
        }
      }
    });

    /** The first seat to act alone, which is after any round of orders. */
    const firstInTurn = (state) =>
      takesOrders(rules, state)
        ? firstInTurn(applyEvents(rules, state, unwrap(judgeRound(rules, state, [], fixedDice())).events))
        : rules.toAct(state)[0];

    // Nobody starts a party.
    if (!options.party)
      test('in a rematch, another seat starts', () => {
        const again = unwrap(
          configureGame(rules, viaJson(rules.rematchOptions(options, match.first)), seats.length),
        );
        const loadouts = seats.map(() => bots.easy.chooseLoadout(again, seededDice('loadout')));
        const [before, after] = [match.first, rules.start(again, loadouts, loadedDice(1))].map(firstInTurn);
        const next = (before + 1) % seats.length;
        // A game may pass the start from side to side, and not from seat to seat.
        expect(after === next || (teams && sideOf(after) !== sideOf(before))).toBe(true);
      });

    test('an agreed draw ends the match', () => {
      const { events } = unwrap(judgeEndingIntent(rules, match.first, 0, { type: 'draw' }, fixedDice()));
      expect(rules.outcome(applyEvents(rules, match.first, events))).toEqual({
        result: 'draw',
        seats: seats.map((_, seat) => seat),
        reason: 'agreement',
      });
    });
  });
}
