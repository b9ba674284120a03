import { applyPatch } from 'rfc6902';
import { Client } from '../support/client.js';
import { peerScript } from '../support/paths.js';
import { ServerProcess } from '../support/server-process.js';
import { Peer } from './peer.js';

const GAME = 'table-tank';
/** How Socket.IO's packets begin. */
const PACKET = { open: '0', ping: '2', pong: '3', connect: `40/${GAME},`, event: `42/${GAME},` };

class BoardgameIoClient extends Client {
  /** The framework's whole state, of which the position is `G`. */
  #store;

  constructor(address, identity) {
    super(`ws://${address}/socket.io/?EIO=4&transport=websocket`);
    this.identity = identity;
  }

  read(data) {
    const { matchID, playerID, credentials } = this.identity;
    const packet = data.toString();
    if (packet.startsWith(PACKET.event)) this.#hear(JSON.parse(packet.slice(PACKET.event.length)));
    else if (packet === PACKET.ping) this.socket.send(PACKET.pong);
    else if (packet.startsWith(PACKET.open)) this.socket.send(PACKET.connect);
    else if (packet.startsWith(PACKET.connect)) this.#send('sync', matchID, playerID, credentials, 2);
  }

  act(intent) {
    const { matchID, playerID, credentials } = this.identity;
    const action = { type: 'MAKE_MOVE', payload: { type: 'drive', args: [intent], playerID, credentials } };
    this.#send('update', action, this.seq, matchID, playerID);
  }

  #hear([type, , ...payload]) {
    if (type === 'sync') this.#store = payload[0].state;
    else if (type === 'update') this.#store = payload[0];
    else if (type === 'patch') applyPatch(this.#store, payload[2]);
    else return;
    this.reach(this.#store._stateID, this.#store.G);
  }

  #send(...event) {
    this.socket.send(PACKET.event + JSON.stringify(event));
  }
}

export class BoardgameIo extends Peer {
  static async start({ deltaState = false }) {
    const script = peerScript('boardgame-io-server');
    return new BoardgameIo(await ServerProcess.start(script, { DELTA_STATE: String(deltaState) }));
  }

  async createMatch({ options }) {
    return (await this.process.request(`/games/${GAME}/create`, { numPlayers: 2, setupData: options }))
      .matchID;
  }

  async connect(matchID, _setup, seat) {
    const identity = seat === null ? { matchID } : await this.#join(matchID, String(seat));
    return new BoardgameIoClient(this.process.address, identity).started();
  }

  async #join(matchID, playerID) {
    const seat = { playerID, playerName: `Player ${playerID}` };
    const { playerCredentials } = await this.process.request(`/games/${GAME}/${matchID}/join`, seat);
    return { matchID, playerID, credentials: playerCredentials };
  }
}
