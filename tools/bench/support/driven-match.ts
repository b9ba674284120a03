import assert from 'node:assert/strict';
import { once } from 'node:events';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { range } from 'es-toolkit';
import pMap from 'p-map';
import type { Client } from './client';
import type { Contender } from './contender';
import type { Setup } from './setups';

const REQUESTS_AT_ONCE = 16;

/** One match on any of the benchmarked servers, with a client in each seat. */
export class DrivenMatch<OwnClient extends Client = Client> {
  readonly spectators: OwnClient[] = [];
  movesMade = 0;

  private constructor(
    readonly server: Contender<OwnClient>,
    readonly setup: Setup,
    readonly id: string,
    readonly players: readonly OwnClient[],
  ) {}

  static async open<OwnClient extends Client>(
    server: Contender<OwnClient>,
    setup: Setup,
  ): Promise<DrivenMatch<OwnClient>> {
    const id = await server.createMatch(setup);
    const players = await Promise.all(setup.loadouts.map((_, seat) => server.connect(id, setup, seat)));
    return new DrivenMatch(server, setup, id, players);
  }

  static openMany(server: Contender, setup: Setup, count: number): Promise<DrivenMatch[]> {
    return pMap(range(count), () => DrivenMatch.open(server, setup), { concurrency: REQUESTS_AT_ONCE });
  }

  get clients(): OwnClient[] {
    return [...this.players, ...this.spectators];
  }

  get isOver(): boolean {
    return this.setup.rules.outcome(at(this.players, 0).state) !== null;
  }

  async addSpectators(count: number): Promise<void> {
    const watch = () => this.server.connect(this.id, this.setup, null);
    this.spectators.push(...(await pMap(range(count), watch, { concurrency: REQUESTS_AT_ONCE })));
  }

  /** Makes a move and waits for every client to see it. Returns the milliseconds until the opponent received it. */
  async move(): Promise<number> {
    const { players, setup } = this;
    const seat = at(setup.rules.toAct(at(players, 0).state), 0);
    const mover = at(players, seat);
    const intent = setup.choose(mover.state, seat);
    const seen = Promise.all(this.clients.map((client) => once(client, 'position')));
    const sentAt = performance.now();
    mover.act(intent);
    await seen;
    this.movesMade++;
    return at(players, (seat + 1) % players.length).heardAt - sentAt;
  }

  /** Makes moves without pausing, until the match has this many or is over. */
  async rushTo(moves: number): Promise<void> {
    while (this.movesMade < moves && !this.isOver) await this.move();
  }

  /** Throws unless the server has every move, and every client has the same state as the server. */
  async check(server: Contender = this.server): Promise<void> {
    const expected = await server.positionOf(this.id, this.setup);
    assert.equal(expected.seq, this.movesMade);
    for (const { seq, state } of this.clients) assert.deepEqual({ seq, state }, expected);
  }

  close(): void {
    for (const client of this.clients) client.close();
  }
}

export async function checkAll(matches: readonly DrivenMatch[], server?: Contender): Promise<void> {
  await pMap(matches, (match) => match.check(server), { concurrency: REQUESTS_AT_ONCE });
}

/** Advances all matches one move at a time, so that their database rows interleave as in real play. */
export async function rushAllTo(matches: readonly DrivenMatch[], moves: number): Promise<void> {
  for (const move of range(moves))
    await pMap(matches, (match) => match.rushTo(move + 1), { concurrency: REQUESTS_AT_ONCE });
}

export function closeAll(matches: readonly (DrivenMatch | Client)[]): void {
  for (const match of matches) match.close();
}
