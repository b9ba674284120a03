import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { games } from '@tabletop-tanks/shared/games';
import { Client } from 'colyseus.js';
import { until } from './wait';

const connected = new Set();
afterEach(() => connected.forEach((guest) => guest.drop()));

export const tokenOf = (name) => `secret-token-of-${name}`.padEnd(24, '_');

/** A test client for a match, on a real socket with the stock Colyseus client. It records every message. */
export class Guest {
  received = [];
  refusals = [];
  chat = [];
  leftMs;
  audience;
  snapshot;
  seats;
  state;
  seq;
  roomState;
  closeCode;
  /** The strength of the bot that chooses this client's moves. */
  strength = 'easy';

  static async join(server, code, options) {
    const guest = new Guest(
      await new Client(server.url, { headers: server.headers }).joinById(code, options),
    );
    await until(() => guest.snapshot && guest.roomState && guest.seats, 'the first snapshot');
    return guest;
  }

  static async sit(server, code, name, { hostToken, ...request } = {}) {
    const guest = await Guest.join(server, code, { token: tokenOf(name), hostToken });
    guest.send('sit', { name, nonce: name, ...request });
    await until(() => guest.seats.length > 0, `${name} to be seated`);
    return guest;
  }

  constructor(public room) {
    connected.add(this);
    room.onMessage('*', (type, message) => {
      this.received.push({ type, message });
      if (type === 'snapshot')
        Object.assign(this, { snapshot: message, state: message.state, seq: message.seq });
      if (type === 'entry')
        Object.assign(this, { state: applyEvents(this.rules, this.state, message.events), seq: message.seq });
      if (type === 'entry') this.onEntry?.();
      if (type === 'you') this.seats = message.seats;
      if (type === 'chat') this.chat = message;
      if (type === 'said') this.chat = [...this.chat, message];
      if (type === 'clock') this.leftMs = message.leftMs;
      if (type === 'audience') this.audience = message;
      if (type === 'refusal') this.refusals.push(message);
    });
    room.onStateChange((state) => {
      this.roomState = state.toJSON();
      this.received.push({ type: 'table', message: this.roomState });
    });
    room.onLeave((code) => (this.closeCode = code));
  }

  get rules() {
    return games[this.snapshot.game].rules;
  }

  get outcome() {
    return this.state && this.rules.outcome(this.state);
  }

  get seatToAct() {
    return this.state ? this.rules.toAct(this.state).find((seat) => this.seats.includes(seat)) : undefined;
  }

  send(type, message) {
    this.room.send(type, message);
  }

  /** Sends a request that must be refused, and returns the refusal. */
  async refused(type, message) {
    const count = this.refusals.length;
    this.send(type, message);
    return until(() => this.refusals[count], `a refusal of ${type}`);
  }

  /** Waits for a ping's round trip, so that every earlier message from the server has arrived. */
  async settle() {
    const pongs = () => this.received.filter(({ type }) => type === 'pong').length;
    const before = pongs();
    this.send('ping');
    await until(() => pongs() > before, 'a pong');
  }

  chooseIntent() {
    return games[this.snapshot.game].bots[this.strength].chooseIntent(
      this.state,
      this.seatToAct,
      seededDice(`move ${this.seq}`),
    );
  }

  async move() {
    const { seq } = this;
    this.send('act', { seq, intent: this.chooseIntent() });
    await until(() => this.seq > seq, `move ${seq + 1}`);
  }

  drop() {
    connected.delete(this);
    this.room.connection.close();
  }
}

export const whoseTurn = (players) =>
  until(() => players.find((player) => player.seatToAct !== undefined), 'a turn');

/** Plays until the match ends or `moves` are made, waiting for every client to see each move. */
export async function play(players, moves = Infinity) {
  for (let made = 0; made < moves; made++) {
    const mover = await until(
      () => players.find((player) => player.outcome || player.seatToAct !== undefined),
      'a turn',
    );
    if (!mover.outcome) await mover.move();
    await until(() => players.every((player) => player.seq >= mover.seq), 'everyone to see the move');
    if (mover.outcome) return;
  }
}

/** Ada and Ben at a match that has just started. */
export async function startMatch(server, request = {}, loadout = undefined) {
  const { code, hostToken } = await server.createMatch(request);
  const ada = await Guest.sit(server, code, 'Ada', { hostToken, loadout });
  const ben = await Guest.sit(server, code, 'Ben', { loadout });
  await until(() => ada.state && ben.state, 'the start');
  return { code, hostToken, ada, ben, players: [ada, ben] };
}
