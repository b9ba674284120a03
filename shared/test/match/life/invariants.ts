// What holds after every step of any match.
import { TIMEOUTS_TO_FORFEIT, foldEntries, verifyReplay } from '@tabletop-tanks/shared';
import { isEqual } from 'es-toolkit';

export const INVARIANTS = {
  'nothing has failed': ({ world }) => expect(world.errors).toEqual([]),

  'the stored seats are the model’s, and everyone is told their own'({ record, model, players }) {
    expect(record.seats.map(({ name, kind }) => ({ owner: name || null, kind }))).toEqual(model.seats);
    for (const [name, player] of players) expect(player.seats).toEqual(model.seatsOf(name));
  },

  'the offers are the model’s'({ record, model }) {
    expect(record.offers).toEqual(record.phase === 'finished' ? { draw: [], pause: [] } : model.offers);
  },

  'everyone sees who is here'({ model, players }) {
    const online = model.seats.map(({ owner }) => players.has(owner));
    const spectators = [...players.keys()].filter((name) => model.seatsOf(name).length === 0).length;
    for (const { room } of players.values())
      expect([room.seats.map((seat) => seat.online), room.spectators]).toEqual([online, spectators]);
  },

  'only a person who is away on their turn, with no clock running, is absent'({ record, players, hasClock }) {
    for (const { room } of players.values())
      for (const [seat, { absent, online }] of room.seats.entries())
        if (absent)
          expect([online, record.toAct.includes(seat), hasClock && !room.paused]).toEqual([
            false,
            true,
            false,
          ]);
  },

  async 'everyone has the position that the stored log folds to'({ world, code, record, players, rules }) {
    if (!record.header) return;
    const { header, entries } = await world.replayOf(code);
    const state = foldEntries(rules, header.state, entries);
    expect([record.toAct, record.outcome]).toEqual([rules.toAct(state), rules.outcome(state)]);
    const positions = [...players.values()].map((player) => [player.seq, isEqual(player.state, state)]);
    expect(positions).toEqual(positions.map(() => [entries.length, true]));
  },

  'a match that waits for a bot or a clock will be woken'({ record, model }) {
    const isRunning = record.phase === 'playing' && (record.clock?.pausedAt ?? null) === null;
    const isDue = record.clock !== null || record.toAct.some((seat) => model.seats[seat].kind !== 'human');
    expect(record.wakeAt !== null).toBe(isRunning && isDue);
  },

  'nobody plays on after their last timeout'({ record, contenders }) {
    if (record.phase === 'playing' && record.clock)
      for (const seat of contenders) expect(record.clock.timeouts[seat]).toBeLessThan(TIMEOUTS_TO_FORFEIT);
  },

  async 'the seed is secret until the end, and then the replay verifies'({
    world,
    code,
    record,
    players,
    rules,
  }) {
    for (const { room } of players.values()) expect(room.seed).toBe(record.outcome ? record.seed : '');
    if (record.outcome) expect(verifyReplay(rules, await world.replayOf(code)).error).toBeUndefined();
  },
};
