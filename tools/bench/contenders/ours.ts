import { randomUUID } from 'node:crypto';
import { applyEvents, unpackEntry } from '@tabletop-tanks/shared';
import { pack, unpackMultiple } from 'msgpackr';
import { Client } from '../support/client.js';
import { CLI } from '../support/paths.js';
import { scratchFolder } from '../support/scratch.js';
import { ServerProcess } from '../support/server-process.js';

/** Every guard still runs. One address stands for all the players here, so these must not be reached. */
const RAISED_LIMITS = Object.fromEntries(
  [
    'CREATES_PER_MINUTE',
    'CREATES_PER_DAY',
    'JOINS_PER_MINUTE',
    'SOCKETS_PER_ADDRESS',
    'MESSAGES_PER_SECOND',
    'MAX_LIVE_MATCHES',
    'MAX_BOT_MATCHES',
  ].map((name) => [name, '1000000']),
);

/** The first byte of Colyseus's messages. */
const CODE = { join: 10, error: 11, data: 13 };
/** A browser that has heard nothing for this long asks for a `pong`, and that is part of the load. */
const PING_AFTER_MS = 3000;

class OurClient extends Client {
  #silence = setTimeout(() => this.send('ping', null), PING_AFTER_MS);

  constructor(url, rules, seatRequest) {
    super(url);
    Object.assign(this, { rules, seatRequest });
  }

  read(data) {
    this.#silence.refresh();
    if (data[0] === CODE.data) this.#hear(...unpackMultiple(data.subarray(1)));
    else if (data[0] === CODE.error) throw new Error(`A join failed: ${data.subarray(1)}`);
    else if (data[0] === CODE.join) {
      this.socket.send(Buffer.of(CODE.join));
      if (this.seatRequest) this.send('sit', this.seatRequest);
    }
  }

  act(intent) {
    this.send('act', { seq: this.seq, intent });
  }

  send(type, payload) {
    this.socket.send(Buffer.concat([Buffer.of(CODE.data), pack(type), pack(payload)]));
  }

  close() {
    clearTimeout(this.#silence);
    super.close();
  }

  #hear(type, notice) {
    if (type === 'layouts') this.layouts = notice;
    if (type === 'packed') {
      const { seq, events } = unpackEntry(notice, this.layouts);
      this.reach(seq, applyEvents(this.rules, this.state, events));
    } else if (type === 'snapshot' && notice.state) this.reach(notice.seq, notice.state);
    else if (type === 'refusal') throw new Error(`The server refused: ${notice.message}`);
  }
}

export class Ours {
  static async start({ dataDir = scratchFolder(), settings } = {}) {
    const env = { ...RAISED_LIMITS, HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir, ...settings };
    return Object.assign(new Ours(), { dataDir, process: await ServerProcess.start(CLI, env) });
  }

  async createMatch({ rules, options, loadouts, seats = loadouts.map(() => 'human'), isPublic = false }) {
    const request = { game: rules.id, seats, options, public: isPublic };
    return (await this.process.request('/api/matches', request)).code;
  }

  async connect(code, { rules, loadouts }, seat) {
    const isPlayer = seat !== null;
    const { room, sessionId } = await this.process.request(
      `/matchmake/joinById/${code}`,
      // As our own client joins.
      { packed: true, ...(isPlayer && { token: randomUUID() }) },
    );
    return new OurClient(
      `ws://${this.process.address}/${room.processId}/${code}?sessionId=${sessionId}`,
      rules,
      isPlayer && { seat, name: `Player ${seat}`, nonce: randomUUID(), loadout: loadouts[seat] },
    ).started();
  }

  /** This route folds the stored log, so it also shows that every move is in the database. */
  async positionOf(code) {
    const { seq, state } = await this.process.request(`/api/matches/${code}/snapshot`);
    return { seq, state };
  }
}
