/** A server to compare ours with. Subclasses give `createMatch(setup)` and `connect(id, setup, seat)`. */
export class Peer {
  constructor(process) {
    this.process = process;
  }

  /** What a new spectator is told. */
  async positionOf(id, setup) {
    const spectator = await this.connect(id, setup, null);
    spectator.close();
    return { seq: spectator.seq, state: spectator.state };
  }
}
