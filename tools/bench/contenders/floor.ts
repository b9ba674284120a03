import { randomUUID } from 'node:crypto';
import { applyEvents, layoutsOf, unpackEntry } from '@tabletop-tanks/shared';
import { pack, unpack } from 'msgpackr';
import { Client } from '../support/client.js';
import { peerScript } from '../support/paths.js';
import { ServerProcess } from '../support/server-process.js';
import { Peer } from './peer.js';

class FloorClient extends Client {
  constructor(url, rules) {
    super(url);
    this.rules = rules;
  }

  read(data) {
    const message = unpack(data);
    const { seq, state, events } = Array.isArray(message)
      ? unpackEntry(message, layoutsOf(this.rules))
      : message;
    this.reach(seq, state ?? applyEvents(this.rules, this.state, events));
  }

  act(intent) {
    this.socket.send(pack({ seq: this.seq, intent }));
  }
}

export class Floor extends Peer {
  static async start() {
    return new Floor(await ServerProcess.start(peerScript('floor-server')));
  }

  /** The first socket creates it. */
  createMatch() {
    return randomUUID();
  }

  connect(id, { rules, options }, seat) {
    const path = encodeURIComponent(JSON.stringify({ id, seat, options }));
    return new FloorClient(`ws://${this.process.address}/${path}`, rules).started();
  }
}
