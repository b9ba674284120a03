import { foldEntries } from '@tabletop-tanks/shared/engine/log';
import { games } from '@tabletop-tanks/shared/games';
import { hashToken } from '@tabletop-tanks/shared/match/secrets';
import fc from 'fast-check';
import { Player, tokenOf } from '../support/player';
import { World } from '../support/world';
import { INVARIANTS } from './invariants';
import { HOST, Model } from './model';
import { idOf, STEPS, TURN_SECONDS } from './steps';

const NAMES = [HOST, 'Ben', 'Cyrus', 'Dinah', 'Evelyn'];
const WEIGHTS = {
  sit: 7,
  move: 5,
  offerDraw: 5,
  offerPause: 4,
  rematch: 10,
  reclaim: 2,
  timeOut: 4,
  resign: 3,
  share: 3,
  say: 2,
  deletePlayer: 2,
};

/** One series of matches, beside its model. */
class Run {
  world = new World();
  rules = games['table-tank'].rules;
  players = new Map();
  codes = [];
  signOuts = [];

  constructor(
    seatCount,
    public hasClock,
    public count,
  ) {
    this.model = new Model(seatCount);
  }

  async create() {
    const clock = this.hasClock ? { secondsPerTurn: TURN_SECONDS } : null;
    Object.assign(this, await this.world.create({ seats: this.model.seats.map(() => 'human'), clock }));
    this.codes.push(this.code);
  }

  get record() {
    return this.world.recordOf(this.code);
  }

  get phase() {
    return this.record.phase;
  }

  get contenders() {
    const { record, entries } = this.world.store.matches.get(this.code);
    return record.header ? this.rules.contenders(foldEntries(this.rules, record.header.state, entries)) : [];
  }

  /** As a page does, it says that it is ready for a rematch. */
  async connect(name) {
    const player = await Player.join(this.world, this.code, name, {
      playerId: idOf(name),
      device: this.deviceOf(name),
      ...(name === HOST && { hostToken: this.hostToken }),
    });
    this.players.set(name, player);
    for (const seat of player.seats) if (!player.room.seats[seat].ready) await player.ask('ready', { seat });
    return player;
  }

  async disconnect(name) {
    await this.players.get(name).leave();
    this.players.delete(name);
  }

  deviceOf(name) {
    return hashToken(`${name} ${this.signOuts.filter((other) => other === name).length}`);
  }

  /** Takes a device away, and changes each match of the series as the server does, loaded or not. */
  async endDevice(player, isLoaded, change, changeChat) {
    const { world } = this;
    world.store.signedOut.add(this.deviceOf(player.name));
    this.signOuts.push(player.name);
    const token = tokenOf('too-late');
    for (const seat of player.seats) expect(await player.ask('share', { seat, token })).toBe('no-player');
    await this.disconnect(player.name);
    if (!isLoaded) await STEPS.restart(this);
    for (const code of this.codes) {
      const room = world.loaded.get(code);
      if (room) expect((await room.controller.match.revise(change, changeChat)).ok).toBe(true);
      else world.store.revise(code, change, changeChat);
    }
  }

  async take(step, firstName, seat) {
    const successors = this.model.deleted.filter((name) =>
      name.toLowerCase().startsWith(firstName.toLowerCase()),
    );
    const name = successors.length === 0 ? firstName : `${firstName.toLowerCase()}-${successors.length}-`;
    await STEPS[step](this, this.players.get(name) ?? (await this.connect(name)), seat);
    this.model.noteEntries(this.world.store.matches.get(this.code).entries);
    this.model.noteContenders(this.contenders);
    if (this.record.tenures.length > 0 && this.record.seq > 0) this.count('seat changed hands');
    for (const [claim, check] of Object.entries(INVARIANTS)) {
      try {
        await check(this);
      } catch (cause) {
        throw new Error(`After ${step}, it is not so that ${claim}.\n${cause.message}`, { cause });
      }
    }
    if (this.record.outcome) this.count(this.record.outcome.reason);
    if (this.record.rematchCode) await this.followRematch();
  }

  async followRematch() {
    const names = [...this.players.keys()];
    for (const name of names) await this.disconnect(name);
    this.code = this.record.rematchCode;
    this.codes.push(this.code);
    this.model.startRematch();
    this.model.dropOffers();
    this.count('rematch');
    for (const name of names) await this.connect(name);
  }
}

test.each([2, 3, 4])(
  'whatever %i seats go through, the match follows its model and its invariants hold',
  async (seatCount) => {
    const seen = new Set();
    const step = fc.tuple(
      fc.constantFrom(...Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name))),
      fc.constantFrom(...NAMES.slice(0, seatCount + 1)),
      fc.nat(seatCount - 1),
    );
    const life = fc.asyncProperty(
      fc.boolean(),
      fc.array(step, { maxLength: 120, size: 'max' }),
      async (hasClock, steps) => {
        const run = new Run(seatCount, hasClock, (happening) => seen.add(happening));
        await run.create();
        for (const each of steps) await run.take(...each);
      },
    );
    await fc.assert(life, { seed: seatCount, numRuns: 40 });
    // Otherwise the steps would not be reaching what they are for.
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'allowed',
        'refused',
        'draw agreed',
        'pause agreed',
        'resignation',
        'forfeit',
        'rematch',
        'seat changed hands',
        'link ended',
        'deleted in lobby',
        'deleted in playing',
      ]),
    );
  },
);
