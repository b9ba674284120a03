import { Guest } from './guest';
import { until } from './wait';

/** One of a player's devices, as a client of the HTTP API. */
export class Device {
  constructor(
    public server,
    public id,
    public token,
    public name,
  ) {}

  static async ofNewPlayer(server, name) {
    const { status, body } = await server.request('/api/players', { body: { name } });
    expect(status).toBe(201);
    return new Device(server, body.id, body.token, name);
  }

  request(method, path, body) {
    const headers = { Authorization: `Bearer ${this.token}` };
    return this.server.request(`/api${path}`, { method, body, headers });
  }

  /** Returns the response body, and fails the test on a refusal. */
  async call(method, path, body) {
    const answer = await this.request(method, path, body);
    expect([path, answer.body?.error, answer.status < 300]).toEqual([path, undefined, true]);
    return answer.body;
  }

  /** Returns the status and the refusal code. */
  async refused(method, path, body) {
    const answer = await this.request(method, path, body);
    return [answer.status, answer.body?.error?.code];
  }

  get(path) {
    return this.call('GET', path);
  }

  async pairAnother() {
    const { code } = await this.call('POST', '/me/pairings');
    const { body } = await this.server.request('/api/pairings', { body: { code } });
    return new Device(this.server, body.id, body.token, this.name);
  }

  async signOut() {
    const { devices } = await this.get('/me/profile');
    await this.call('DELETE', `/me/devices/${devices.find(({ isThis }) => isThis).id}`);
  }

  async create(request = {}) {
    const { code } = await this.call('POST', '/matches', {
      game: 'table-tank',
      seats: ['human', 'human'],
      ...request,
      options: { first: 0, ...request.options },
    });
    await this.server.fixSeed(code, '07');
    return code;
  }

  challenge(other) {
    return this.create({ reserved: [this.id, other.id] });
  }

  join(code, options = {}) {
    return Guest.join(this.server, code, { player: this.token, ...options });
  }

  async sit(code) {
    const guest = await this.join(code);
    guest.send('sit', { name: this.name, nonce: this.name.replace(/\W/g, '') });
    await until(() => guest.seats.length > 0, `${this.name} to be seated`);
    return guest;
  }

  async inboxEntry(code) {
    return (await this.get('/me/matches?limit=100')).find((match) => match.code === code);
  }

  async keptThings() {
    return (await this.get('/me/kept')).things;
  }

  async keep(...changes) {
    const { things } = await this.call('POST', '/me/kept', {
      changes: changes.map((change) => ({ shelf: 'armies', base: null, ...change })),
    });
    return things;
  }
}

export const newPlayers = (server, ...names) =>
  Promise.all(names.map((name) => Device.ofNewPlayer(server, name)));

/** A match that has just started, with the first device hosting and to move. */
export async function matchBetween(devices, request = {}) {
  const code = await devices[0].create({ seats: devices.map(() => 'human'), ...request });
  const guests = [];
  for (const device of devices) guests.push(await device.sit(code));
  await until(() => guests.every(({ state }) => state), 'the start');
  return { code, guests };
}

export async function beat(winner, loser, request = {}) {
  const { code, guests } = await matchBetween([winner, loser], request);
  guests[1].send('resign', { seat: 1 });
  await until(() => guests.every(({ outcome }) => outcome), 'the end');
  for (const guest of guests) guest.drop();
  return code;
}
