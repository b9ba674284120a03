import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { settle } from './world';

export const tokenOf = (name) => `secret-token-of-${name}`.padEnd(24, '_');

/** A test client for a match in a `World`. It records every message that it receives. */
export class Player {
  state = null;
  entries = [];
  heard = [];
  tenures = [];
  shown = [];
  received = [];

  static async join(world, code, name, options = {}) {
    const player = new Player(world, name);
    const receive = (type, notice) => player.receive(type, notice);
    player.line = await world.connect(code, { token: tokenOf(name), ...options }, receive);
    return player;
  }

  static async sit(world, code, name, { hostToken, ...request } = {}) {
    const player = await Player.join(world, code, name, { hostToken });
    expect(await player.ask('sit', { name, nonce: name, ...request })).toBeNull();
    return player;
  }

  constructor(
    public world,
    public name,
  ) {}

  receive(type, notice) {
    this.received.push({ type, notice });
    if (type === 'orders') this.orders = notice;
    if (type === 'room') this.room = notice;
    if (type === 'you')
      Object.assign(this, { seats: notice.seats, id: notice.id, team: notice.team, ownSeat: notice.ownSeat });
    if (type === 'show') this.shown.push(notice);
    if (type === 'tenures') this.tenures = notice;
    if (type === 'clock') this.leftMs = notice.leftMs;
    if (type === 'chat') this.heard = notice.map(({ text }) => text);
    if (type === 'said') this.heard.push(notice.text);
    if (type === 'pointed') this.pointed = notice;
    if (type === 'refusal') this.refusal = notice;
    if (type === 'snapshot') Object.assign(this, { snapshot: notice, state: notice.state, seq: notice.seq });
    if (type !== 'entry') return;
    this.entries.push(notice);
    Object.assign(this, {
      state: applyEvents(this.module.rules, this.state, notice.events),
      seq: notice.seq,
    });
  }

  get module() {
    return this.world.ports.games[this.snapshot.game];
  }

  get outcome() {
    return this.state && this.module.rules.outcome(this.state);
  }

  get seatToAct() {
    return this.state
      ? this.module.rules.toAct(this.state).find((seat) => this.seats.includes(seat))
      : undefined;
  }

  /** Sends a request, and returns the refusal code or null. */
  async ask(type, payload) {
    this.refusal = null;
    await this.line.send(type, payload);
    await settle();
    return this.refusal?.code ?? null;
  }

  move() {
    const [seat] = this.module.rules.toAct(this.state);
    const intent = this.module.bots.easy.chooseIntent(this.state, seat, seededDice(`move ${this.seq}`));
    return this.ask('act', { seq: this.seq, intent });
  }

  async leave() {
    this.line.close();
    await settle();
  }
}

const whoseTurn = (players) => players.find((player) => player.seatToAct !== undefined);

export async function play(players, moves) {
  for (let made = 0; made < moves; made++) expect(await whoseTurn(players).move()).toBeNull();
}

/** Ada, who is the host and plays first, and Ben, at a match that has just started. */
export async function startMatch(world, request = {}, loadout = undefined) {
  const { code, hostToken } = await world.create({ ...request, options: { first: 0, ...request.options } });
  const ada = await Player.sit(world, code, 'Ada', { hostToken, loadout });
  const ben = await Player.sit(world, code, 'Ben', { loadout });
  return { code, ada, ben, players: [ada, ben] };
}
