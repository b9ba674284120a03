import { at } from '@tabletop-tanks/shared/basics/lists';
import type { AnyIntent, AnyState } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { applyPatch, type Operation } from 'rfc6902';
import { Client } from '../support/client';
import { peerScript } from '../support/paths';
import { ServerProcess } from '../support/server-process';
import type { Setup } from '../support/setups';
import { Peer } from './peer';

const GAME = 'table-tank';
/** The prefixes of Socket.IO packets. */
const PACKET = { open: '0', ping: '2', pong: '3', connect: `40/${GAME},`, event: `42/${GAME},` };

/** A spectator has only the match's id. */
interface Identity {
  readonly matchID: string;
  readonly playerID?: string;
  readonly credentials?: string;
}

/** boardgame.io's whole state. The game's state is in `G`. */
interface Store {
  readonly G: AnyState;
  readonly _stateID: number;
}

type Message =
  | [type: 'sync', matchID: string, sync: { state: Store }]
  | [type: 'update', matchID: string, store: Store]
  | [type: 'patch', matchID: string, from: number, to: number, patch: Operation[]]
  | [type: 'matchData'];

class BoardgameIoClient extends Client {
  #store?: Store;

  constructor(
    address: string,
    private readonly identity: Identity,
  ) {
    super(`ws://${address}/socket.io/?EIO=4&transport=websocket`);
  }

  protected read(data: Buffer): void {
    const { matchID, playerID, credentials } = this.identity;
    const packet = data.toString();
    if (packet.startsWith(PACKET.event)) this.#hear(JSON.parse(packet.slice(PACKET.event.length)) as Message);
    else if (packet === PACKET.ping) this.socket.send(PACKET.pong);
    else if (packet.startsWith(PACKET.open)) this.socket.send(PACKET.connect);
    else if (packet.startsWith(PACKET.connect)) this.#send('sync', matchID, playerID, credentials, 2);
  }

  act(intent: AnyIntent): void {
    const { matchID, playerID, credentials } = this.identity;
    const action = { type: 'MAKE_MOVE', payload: { type: 'drive', args: [intent], playerID, credentials } };
    this.#send('update', action, this.seq, matchID, playerID);
  }

  #hear(message: Message): void {
    if (message[0] === 'sync') this.#store = message[2].state;
    else if (message[0] === 'update') this.#store = message[2];
    else if (message[0] === 'patch') applyPatch(this.#store, message[4]);
    else return;
    if (this.#store) this.reach(this.#store._stateID, this.#store.G);
  }

  #send(...event: unknown[]): void {
    this.socket.send(PACKET.event + JSON.stringify(event));
  }
}

export class BoardgameIo extends Peer {
  readonly #players = new Map<string, Identity[]>();

  static async start(
    { deltaState = false }: { deltaState?: boolean },
    STORE_DIR?: string,
  ): Promise<BoardgameIo> {
    const script = peerScript('boardgame-io-server');
    return new BoardgameIo(await ServerProcess.start(script, { DELTA_STATE: String(deltaState), STORE_DIR }));
  }

  async createMatch({ options }: Setup): Promise<string> {
    const created = await this.process.request(`/games/${GAME}/create`, {
      numPlayers: 2,
      setupData: options,
    });
    const { matchID } = created as Identity;
    // Join one at a time and before any socket opens, because boardgame.io's file store loses concurrent writes.
    this.#players.set(matchID, [await this.#join(matchID, '0'), await this.#join(matchID, '1')]);
    return matchID;
  }

  connect(matchID: string, _setup: Setup, seat: Seat | null): Promise<Client> {
    const identity = seat === null ? { matchID } : at(this.#players.get(matchID) ?? [], seat);
    return new BoardgameIoClient(this.process.address, identity).started();
  }

  async #join(matchID: string, playerID: string): Promise<Identity> {
    const seat = { playerID, playerName: `Player ${playerID}` };
    const joined = await this.process.request(`/games/${GAME}/${matchID}/join`, seat);
    return { matchID, playerID, credentials: (joined as { playerCredentials: string }).playerCredentials };
  }
}
