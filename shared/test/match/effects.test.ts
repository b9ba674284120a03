import fc from 'fast-check';
import { effectsOf, effectsOfEntry } from '../../src/match/effects/effects';
import { keyOfPlayer } from '../../src/match/seats/keys';

const PLAYERS = ['ada', 'ben', 'cy'];
const key = fc.constantFrom(...PLAYERS.map(keyOfPlayer), 'a token');
const kind = fc.constantFrom('human', 'human', 'easy');
const heldSeat = fc.record({ kind, holder: key, sharedWith: fc.array(key, { maxLength: 2 }) });
const freeSeat = fc.record({ kind, holder: fc.constant(null) });
const seat = fc.oneof(heldSeat, heldSeat, freeSeat);
const toAct = fc.subarray([0, 1, 2, 3], { minLength: 1 });
const wait = fc.record({
  seat: fc.nat(3),
  seq: fc.constant(7),
  stage: fc.constantFrom('away', 'nudged', 'countdown'),
});
const table = fc.record({
  seats: fc.array(seat, { minLength: 4, maxLength: 4 }),
  hosts: fc.array(key, { maxLength: 1 }),
  waits: fc.array(wait, { maxLength: 2 }),
  toAct,
});

const sorted = ({ alerts, ...rest }) => ({
  ...rest,
  alerts: alerts.map(({ player, kind }) => `${kind} for ${player}`).sort(),
});

test('an entry with no clock has the consequences that any other change would, whoever holds or shares the seats', () => {
  let alertCount = 0;
  fc.assert(
    fc.property(table, toAct, fc.subarray(PLAYERS), (parts, next, lookers) => {
      const before = { phase: 'playing', seq: 7, clock: null, outcome: null, tenures: [], ...parts };
      const after = { ...before, seq: 8, toAct: next };
      const isLooking = (player) => lookers.includes(player);
      const expected = effectsOf(before, after, isLooking);
      alertCount += expected.alerts.length;
      expect(sorted(effectsOfEntry(before, after, isLooking))).toEqual(sorted(expected));
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(alertCount).toBeGreaterThan(100);
});
