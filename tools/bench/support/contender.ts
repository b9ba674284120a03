import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Client, Position } from './client';
import type { ServerProcess } from './server-process';
import type { Setup } from './setups';

/** A running server that the benchmark can play matches on. */
export interface Contender<OwnClient extends Client = Client> {
  readonly process: ServerProcess;
  /** Returns the match's id. */
  createMatch(setup: Setup): Promise<string>;
  /** Takes the seat, or watches if it is null. Waits for the match to start. */
  connect(id: string, setup: Setup, seat: Seat | null): Promise<OwnClient>;
  positionOf(id: string, setup: Setup): Promise<Position>;
}
