import { randomUUID } from 'node:crypto';
import type { AnyIntent, Game } from '@tabletop-tanks/shared/engine/game';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { layoutsOf, unpackEntry, type PackedEntry } from '@tabletop-tanks/shared/protocol/packed';
import { pack, unpack } from 'msgpackr';
import type { FloorAddress, FloorMove } from '../peers/floor-server';
import { Client, type Position } from '../support/client';
import { peerScript } from '../support/paths';
import { ServerProcess } from '../support/server-process';
import type { Setup } from '../support/setups';
import { Peer } from './peer';

class FloorClient extends Client {
  constructor(
    url: string,
    private readonly rules: Game,
  ) {
    super(url);
  }

  protected read(data: Buffer): void {
    const message = unpack(data) as Position | PackedEntry;
    if ('state' in message) {
      this.reach(message.seq, message.state);
    } else {
      const { seq, events } = unpackEntry(message, layoutsOf(this.rules));
      this.reach(seq, applyEvents(this.rules, this.state, events));
    }
  }

  act(intent: AnyIntent): void {
    this.socket.send(pack({ seq: this.seq, intent } satisfies FloorMove));
  }
}

export class Floor extends Peer {
  static async start(): Promise<Floor> {
    return new Floor(await ServerProcess.start(peerScript('floor-server')));
  }

  /** Only makes an id. The server creates the match when the first socket connects. */
  createMatch(): Promise<string> {
    return Promise.resolve(randomUUID());
  }

  connect(id: string, { rules, options }: Setup, seat: Seat | null): Promise<Client> {
    const path = encodeURIComponent(JSON.stringify({ id, seat, options } satisfies FloorAddress));
    return new FloorClient(`ws://${this.process.address}/${path}`, rules).started();
  }
}
