import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { games } from '@tabletop-tanks/shared/games';
import { MatchController } from '@tabletop-tanks/shared/match/connections/controller';
import { checkSetUp, createMatch } from '@tabletop-tanks/shared/match/life/create';
import { readLog, replayWithoutEntries } from '@tabletop-tanks/shared/match/life/read-log';
import { createMatchSchema } from '@tabletop-tanks/shared/protocol/http';
import { HandClock } from './hand-clock';
import { MemoryStore } from './memory-store';

/** These tests do no I/O, so one turn of the event loop finishes all pending work. */
export const settle = () => new Promise(setImmediate);

export const BOT_PACE_MS = 100;

/** An in-memory stand-in for the server, which loads, unloads and wakes matches on a fake clock. */
export class World {
  store = new MemoryStore();
  time = new HandClock();
  errors = [];
  loaded = new Map();

  constructor(ports = {}) {
    const dice = seededDice('world');
    this.ports = {
      store: this.store,
      time: this.time,
      games,
      entropy: (count) => Uint8Array.from({ length: count }, () => dice.roll(256) - 1),
      bots: {
        choose: async ({ game, state, seat, strength, seed }) =>
          games[game].bots[strength].chooseIntent(state, seat, seededDice(seed), 0.01),
      },
      log: { error: ({ err }, message) => this.errors.push(`${message}: ${err.message}`) },
      meter: { startMove: () => () => undefined, countRefusal: () => undefined },
      limits: { absentSeconds: 60, botPaceMs: BOT_PACE_MS, maxBotMatches: 10 },
      ...ports,
    };
  }

  async create(request = {}) {
    const parsed = createMatchSchema.parse({ game: 'table-tank', seats: ['human', 'human'], ...request });
    return unwrap(await createMatch(this.ports, parsed, unwrap(checkSetUp(this.ports.games, parsed))));
  }

  recordOf(code) {
    return this.store.matches.get(code).record;
  }

  async replayOf(code) {
    const record = this.recordOf(code);
    const entries = [];
    await readLog(this.ports, record, record.header, { onEntries: (some) => entries.push(...some) });
    return { ...replayWithoutEntries(record, record.header), entries };
  }

  /** `receive` gets each message to the client, and the room's state under the type `room`. */
  async connect(code, options, receive) {
    const room = await this.load(code);
    room.receivers.add(receive);
    const connection = room.controller.join(room.controller.identify(options), {
      send: receive,
      expel: () => receive('expelled'),
    });
    room.connections.push(connection);
    return {
      send: (type, payload) => room.controller.receive(connection, type, payload),
      close() {
        if (room.receivers.delete(receive)) room.controller.leave(connection);
      },
    };
  }

  /** Advances the clock, stopping to run each timer and wake each match as it comes due. */
  async wind(milliseconds) {
    const end = this.time.now() + milliseconds;
    for (let next = this.time.now(); next <= end;) {
      this.time.jumpTo(next);
      await this.sweep();
      next = Math.min(this.time.nextAt, ...this.sleeping.map(({ wakeAt }) => wakeAt));
    }
    this.time.jumpTo(end);
  }

  /** Simulates a server restart: only the store survives. */
  async restart() {
    for (const [code, { receivers }] of this.loaded) {
      receivers.clear();
      await this.unload(code);
    }
  }

  get sleeping() {
    return this.store.records.filter(({ code, wakeAt }) => wakeAt !== null && !this.loaded.has(code));
  }

  async sweep() {
    await settle();
    for (const [code, { receivers, isBusy }] of this.loaded)
      if (receivers.size === 0 && !isBusy) await this.unload(code);
    for (const { code, wakeAt } of this.sleeping) if (wakeAt <= this.time.now()) await this.load(code);
  }

  async load(code) {
    if (!this.loaded.has(code)) {
      const room = { receivers: new Set(), connections: [], isBusy: false };
      const toAll = (type) => (notice) => room.receivers.forEach((receive) => receive(type, notice));
      this.loaded.set(code, room);
      room.opening = MatchController.open(this.ports, code, {
        sendEntry: toAll('entry'),
        sendRoomState: toAll('room'),
        sendShow: (notice, isFor) =>
          room.connections.filter(isFor).forEach((connection) => connection.notify('show', notice)),
        setBusy: (isBusy) => (room.isBusy = isBusy),
        setLookers: () => undefined,
        supersede: toAll('superseded'),
      });
    }
    const room = this.loaded.get(code);
    room.controller = await room.opening;
    return room;
  }

  async unload(code) {
    await this.loaded.get(code).controller.match.close();
    this.loaded.delete(code);
  }
}
