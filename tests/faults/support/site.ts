import { WebSocket } from 'ws';
import { play, startMatch } from '../../../server/test/support/guest';

/** A client that acts like a page at `url`: every request and socket carries that page's Origin. */
export class Site {
  headers: Record<string, string>;

  constructor(public url: string) {
    this.headers = { Origin: new URL(url).origin };
  }

  post(path: string, body: object, headers = {}) {
    return fetch(this.url + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...this.headers, ...headers },
      body: JSON.stringify(body),
    });
  }

  async createMatch() {
    const response = await this.post('/api/matches', { game: 'table-tank', seats: ['human', 'human'] });
    expect(response.status).toBe(201);
    return response.json();
  }

  /** Reserves a seat, and returns the socket's URL. */
  async reserve(code: string) {
    const { room, sessionId } = await (await this.post(`/matchmake/joinById/${code}`, {})).json();
    const root = room.publicAddress ?? this.url.replace('http://', '');
    return `ws://${root}/${room.processId}/${code}?sessionId=${sessionId}`;
  }

  async expectToPlay() {
    const { players } = await startMatch(this);
    await play(players, 2);
    expect(players.map(({ seq }) => seq)).toEqual([2, 2]);
  }
}

export function opensFrom(origin: string, url: string) {
  return new Promise<boolean>((answer) => {
    const socket = new WebSocket(url, { origin }).on('error', () => answer(false));
    socket.on('open', () => {
      answer(true);
      socket.terminate();
    });
  });
}
