import {
  applyEvents,
  configureGame,
  foldEntries,
  judgeDeparture,
  judgeIntent,
  playMatch,
  seededDice,
  unwrap,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { deepFreeze, fixedDice, inWords } from './support';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];
const LINEUPS = [
  ['normal', 'easy'],
  ['random', 'random'],
  ['easy', 'random', 'normal'],
  ['random', 'easy', 'easy', 'normal'],
];

describe.each(Object.entries(games))('%s', (_id, module) => {
  const { rules, bots } = module;
  const lineups = LINEUPS.filter((seats) => configureGame(rules, {}, seats.length).ok);

  describe.each(lineups.map((seats) => [seats]))('played by %j', (seats) => {
    const options = deepFreeze(unwrap(configureGame(rules, {}, seats.length)));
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
      expect(judgeIntent(rules, match.last, 0, match.entries[0].intent, fixedDice()).error.code).toBe(
        'match-over',
      );
      expect(judgeDeparture(rules, match.last, 0, { type: 'resign' }, fixedDice()).error.code).toBe(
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
      for (const { intent, events } of match.entries) {
        survives(rules.schemas.intent, intent);
        for (const event of events) survives(rules.schemas.event, event);
      }
    });

    test('judging frozen inputs twice with the same dice gives the same events', () => {
      match.entries.forEach(({ seat, intent }, index) => {
        const judge = () => unwrap(judgeIntent(rules, states[index], seat, intent, seededDice('again')));
        expect(judge()).toEqual(judge());
      });
    });

    test('bots leave a frozen position as it is, and choose a legal move in it', () => {
      for (const bot of Object.values(bots)) {
        const state = states[Math.floor(states.length / 2)];
        const [seat] = rules.toAct(state);
        expect(
          judgeIntent(
            rules,
            state,
            seat,
            bot.chooseIntent(state, seat, seededDice('frozen')),
            seededDice('dice'),
          ).ok,
        ).toBe(true);
      }
    });

    test('a refused intent has words, and rolls nothing', () => {
      match.entries.slice(0, 20).forEach(({ seat, intent }, index) => {
        const attempts = [
          [(seat + 1) % seats.length, intent],
          ...[null, 7, {}, { type: 'resign' }, { ...intent, extra: 1 }].map((bad) => [seat, bad]),
        ];
        for (const [actor, attempt] of attempts) {
          const { error } = judgeIntent(rules, states[index], actor, attempt, fixedDice());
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
            unwrap(judgeDeparture(rules, state, seat, { type: 'resign' }, seededDice('resign'))).events,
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

    test('in a rematch, another seat starts', () => {
      const again = unwrap(
        configureGame(rules, viaJson(rules.rematchOptions(options, match.first)), seats.length),
      );
      const loadouts = seats.map(() => bots.easy.chooseLoadout(again, seededDice('loadout')));
      expect(rules.toAct(rules.start(again, loadouts, fixedDice(1)))).toEqual([
        (rules.toAct(match.first)[0] + 1) % seats.length,
      ]);
    });

    test('an agreed draw ends the match', () => {
      const { events } = unwrap(judgeDeparture(rules, match.first, 0, { type: 'draw' }, fixedDice()));
      expect(rules.outcome(applyEvents(rules, match.first, events))).toEqual({
        result: 'draw',
        seats: seats.map((_, seat) => seat),
        reason: 'agreement',
      });
    });
  });
});
