import { newPlayers } from './device';
import { watchRoom } from './live-room';
import { until } from './wait';

export const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal'];

/** A club, driven through the HTTP API. The first of `members` owns it. */
export class Club {
  constructor(
    public code,
    public members,
  ) {}

  static async of(server, ...names) {
    const members = await newPlayers(server, ...names);
    const { code } = await members[0].call('POST', '/clubs', { name: 'Thursday Tanks' });
    for (const member of members.slice(1)) await member.call('POST', `/clubs/${code}/members`);
    return new Club(code, members);
  }

  get owner() {
    return this.members[0];
  }

  path(rest = '') {
    return `/clubs/${this.code}${rest}`;
  }

  get(rest) {
    return this.owner.get(this.path(rest));
  }

  call(method, rest, body, member = this.owner) {
    return member.call(method, this.path(rest), body);
  }

  refused(method, rest, body, member = this.owner) {
    return member.refused(method, this.path(rest), body);
  }

  /** Joins the club's room, as a member's page does. */
  watch(member = this.owner, server = member.server) {
    return watchRoom(server, 'club', { code: this.code, player: member.token });
  }

  async start(format, request = {}) {
    const players = this.members.map(({ id }) => id);
    return (await this.call('POST', '/events', { format, game: 'table-tank', players, ...request })).id;
  }

  event(id) {
    return this.get(`/events/${id}`);
  }

  act(id, action, member) {
    return this.call('POST', `/events/${id}/actions`, action, member);
  }

  /** Connects each member of an open match to their seat. Returns the clients by seat. */
  async attend(code) {
    const { players } = await until(async () =>
      (await this.get()).matches.find((match) => match.code === code),
    );
    const guests = [];
    for (const [seat, id] of players.entries()) {
      const guest = await this.members.find((member) => member.id === id)?.join(code);
      if (guest?.roomState.seats[seat].ready === false) guest.send('ready', { seat, nonce: `seat${seat}` });
      if (guest) guests[seat] = guest;
    }
    await until(() => guests.every(({ state }) => state), 'the start');
    return guests;
  }

  /** Has everyone but `winner` resign a match, and waits until the club has counted it. */
  async decide(code, winner) {
    const guests = await this.attend(code);
    const { players } = (await this.get()).matches.find((match) => match.code === code);
    guests.forEach((guest, seat) => players[seat] !== winner.id && guest.send('resign', { seat }));
    await this.counted(code);
    guests.forEach((guest) => guest.drop());
  }

  counted(code) {
    return until(
      async () => (await this.get('/results?limit=100')).find((match) => match.code === code),
      'the result',
    );
  }

  /** Plays a club event to its end. In each match, whoever is earlier in `members` wins. */
  async playOut(id) {
    for (;;) {
      const match = (await this.get()).matches.find(({ event }) => event === id);
      if (!match) return this.event(id);
      await this.decide(
        match.code,
        this.members.find((member) => match.players.includes(member.id)),
      );
    }
  }

  /** Opens a club table and seats these members, which starts its match. */
  async table(sitters, request = {}) {
    const seats = sitters.map(() => 'human');
    const { code } = await this.call(
      'POST',
      '/tables',
      { game: 'table-tank', seats, ...request },
      sitters[0],
    );
    const guests = [];
    for (const sitter of sitters) guests.push(await sitter.sit(code));
    await until(() => guests.every(({ state }) => state), 'the start');
    return { code, guests };
  }

  async beat(winner, loser, request = {}) {
    const { code, guests } = await this.table([winner, loser], request);
    guests[1].send('resign', { seat: 1 });
    const result = await this.counted(code);
    for (const guest of guests) guest.drop();
    return result;
  }
}
