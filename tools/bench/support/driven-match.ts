import assert from 'node:assert/strict';
import { once } from 'node:events';
import { range } from 'es-toolkit';
import pMap from 'p-map';

export const REQUESTS_AT_ONCE = 16;

/** One match on any contender, with a client in each seat. */
export class DrivenMatch {
  spectators = [];
  movesMade = 0;

  static async open(server, setup) {
    const id = await server.createMatch(setup);
    const players = await Promise.all(setup.loadouts.map((_, seat) => server.connect(id, setup, seat)));
    return Object.assign(new DrivenMatch(), { server, setup, id, players });
  }

  static openMany(server, setup, count) {
    return pMap(range(count), () => DrivenMatch.open(server, setup), { concurrency: REQUESTS_AT_ONCE });
  }

  get clients() {
    return [...this.players, ...this.spectators];
  }

  get isOver() {
    return this.setup.rules.outcome(this.players[0].state) !== null;
  }

  async addSpectators(count) {
    const watch = () => this.server.connect(this.id, this.setup, null);
    this.spectators.push(...(await pMap(range(count), watch, { concurrency: REQUESTS_AT_ONCE })));
  }

  /** Waits for every client to see the move. Gives the milliseconds from the intent to the opponent. */
  async move() {
    const { players, setup } = this;
    const [seat] = setup.rules.toAct(players[0].state);
    const intent = setup.choose(players[seat].state, seat);
    const seen = Promise.all(this.clients.map((client) => once(client, 'position')));
    const sentAt = performance.now();
    players[seat].act(intent);
    await seen;
    this.movesMade++;
    return players[(seat + 1) % players.length].heardAt - sentAt;
  }

  /** Moves without a pause, until the match has had this many or is over. */
  async rushTo(moves) {
    while (this.movesMade < moves && !this.isOver) await this.move();
  }

  /** Throws unless the server has every move, and every client has the server's position. */
  async check(server = this.server) {
    const expected = await server.positionOf(this.id, this.setup);
    assert.equal(expected.seq, this.movesMade);
    for (const { seq, state } of this.clients) assert.deepEqual({ seq, state }, expected);
  }

  close() {
    for (const client of this.clients) client.close();
  }
}

export function checkAll(matches, server) {
  return pMap(matches, (match) => match.check(server), { concurrency: REQUESTS_AT_ONCE });
}

/** Every match makes each move before any makes the next, so that their rows mingle as in real play. */
export async function rushAllTo(matches, moves) {
  for (const move of range(moves))
    await pMap(matches, (match) => match.rushTo(move + 1), { concurrency: REQUESTS_AT_ONCE });
}

export function closeAll(matches) {
  for (const match of matches) match.close();
}
