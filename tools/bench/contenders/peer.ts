import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Client, Position } from '../support/client';
import type { Contender } from '../support/contender';
import type { ServerProcess } from '../support/server-process';
import type { Setup } from '../support/setups';

/** A server to compare ours with. */
export abstract class Peer implements Contender {
  protected constructor(readonly process: ServerProcess) {}

  abstract createMatch(setup: Setup): Promise<string>;

  abstract connect(id: string, setup: Setup, seat: Seat | null): Promise<Client>;

  /** Reads the state by connecting as a new spectator. */
  async positionOf(id: string, setup: Setup): Promise<Position> {
    const spectator = await this.connect(id, setup, null);
    spectator.close();
    return { seq: spectator.seq, state: spectator.state };
  }
}
