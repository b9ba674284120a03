// What holds after every step of any match.
import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { tenureAt } from '@tabletop-tanks/shared/engine/tenure';
import { seatsOf } from '@tabletop-tanks/shared/match/seats/keys';
import { hashToken } from '@tabletop-tanks/shared/match/secrets';
import { TIMEOUTS_TO_FORFEIT } from '@tabletop-tanks/shared/protocol/room-state';
import { FORMER_PLAYER } from '@tabletop-tanks/shared/text/names';
import { isEqual } from 'es-toolkit';
import { HOST } from './model';

export const INVARIANTS = {
  'nothing has failed': ({ world }) => expect(world.errors).toEqual([]),

  'the stored seats are the model’s, and everyone is told their own'({ record, model, players }) {
    expect(record.seats.map(({ name, kind }) => ({ owner: name || null, kind }))).toEqual(model.seats);
    for (const [name, player] of players) expect(player.seats).toEqual(model.seatsOf(name));
  },

  'a private link opens its seat until its device is signed out, and never again'({ record, model }) {
    for (const { token, seat } of model.links)
      expect(seatsOf(record, { keys: [hashToken(token)] })).toEqual(seat === null ? [] : [seat]);
  },

  'the host’s token ends with the device that brought it'({ record, hostToken, signOuts }) {
    expect(record.hostTokenHash === hashToken(hostToken)).toBe(!signOuts.includes(HOST));
  },

  'nothing stored or shown has a deleted player’s id, name or words, and everyone else’s words stay'({
    world,
    code,
    model,
    players,
  }) {
    if (model.deleted.length === 0) return;
    const stored = [...world.store.matches.values()].map(({ record, chat }) => [record, chat]);
    const shown = [...players.values()].map(({ room, heard, tenures }) => [room, heard, tenures]);
    const all = JSON.stringify([stored, shown]);
    expect(model.deleted.filter((name) => all.includes(name))).toEqual([]);
    expect(world.store.matches.get(code).chat.flatMap(({ text }) => text ?? [])).toEqual(
      model.speakers.map((name) => `Words of ${name}`),
    );
  },

  'nobody waits for a deleted player'({ record, model, contenders }) {
    if (record.phase === 'playing')
      for (const seat of contenders) expect(model.seats[seat].owner).not.toBe(FORMER_PLAYER);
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

  'only a person who is away and awaited, with no clock running, is absent'({ record, players, hasClock }) {
    const isLobby = record.phase === 'lobby';
    for (const { room } of players.values())
      for (const [seat, { absent, online, ready }] of room.seats.entries())
        if (absent)
          expect([
            online,
            isLobby ? !ready : record.toAct.includes(seat),
            hasClock && !isLobby && !room.paused,
          ]).toEqual([false, true, false]);
  },

  async 'everyone has the position that the stored log folds to'({ world, code, record, players, rules }) {
    if (!record.header) return;
    const { header, entries } = await world.replayOf(code);
    const state = foldEntries(rules, header.state, entries);
    expect([record.toAct, record.outcome]).toEqual([rules.toAct(state), rules.outcome(state)]);
    const positions = [...players.values()].map((player) => [player.seq, isEqual(player.state, state)]);
    expect(positions).toEqual(positions.map(() => [entries.length, true]));
  },

  async 'the replay gives each entry to whoever held its seat, and everyone is told the same'({
    world,
    code,
    record,
    model,
    players,
  }) {
    if (!record.header) return;
    const { header, entries, tenures = [] } = await world.replayOf(code);
    const makerOf = ({ seat, seq }) =>
      tenureAt(tenures, seat, seq)?.name ?? header.names[seat].replace(/^Bot.*/, '');
    expect(entries.map(makerOf)).toEqual(model.makers);
    for (const player of players.values()) expect(player.tenures).toEqual(tenures);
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
