import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { at, type ListedMatch } from '@tabletop-tanks/shared';
import { delay, range } from 'es-toolkit';
import { WebSocket } from 'ws';
import { Ours } from '../../contenders/ours';
import { closeAll, DrivenMatch, rushAllTo } from '../../support/driven-match';
import { measureLoad } from '../../support/load';
import { ENDLESS_TANK_WARS, TABLE_TANK } from '../../support/setups';
import { millisecondsOf, watchingHolds, type Findings } from './case';

const HOME = { pages: 300, matches: 10, cards: 9, pollMs: 3000, seconds: 24 };
const CROWD = { people: 500, entries: 600 };
const ACKNOWLEDGE_JOIN = Buffer.of(10);

/** A browser's requests: on connections of its own, compressed, and conditional where it has a copy. */
class Browser {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 6 });
  private readonly etags = new Map<string, string>();

  constructor(private readonly server: Ours) {}

  /** Gives the compressed body, or null if its copy still holds. Throws if the request fails. */
  async get(path: string): Promise<Buffer | null> {
    const headers = { 'Accept-Encoding': 'gzip', 'If-None-Match': this.etags.get(path) ?? '' };
    const request = get(`http://${this.server.process.address}${path}`, { agent: this.agent, headers });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const body = await buffer(response);
    if (response.statusCode === 304) return null;
    if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode ?? 'nothing'}`);
    this.etags.set(path, response.headers.etag ?? '');
    return body;
  }
}

/** Every match has always moved, so the pictures are fetched again as soon as they may be. */
async function keepHomePageOpen(browser: Browser, phase: number, redrawMs: number): Promise<void> {
  const startedAt = performance.now() + phase * HOME.pollMs;
  const pollsPerRedraw = redrawMs / HOME.pollMs;
  let pictured = '';
  let cards: ListedMatch[] = [];
  for (const poll of range((HOME.seconds * 1000) / HOME.pollMs)) {
    await delay(Math.max(0, startedAt + poll * HOME.pollMs - performance.now()));
    const list = await browser.get('/api/matches');
    if (list) cards = (JSON.parse(gunzipSync(list).toString()) as ListedMatch[]).slice(0, HOME.cards);
    if (poll % pollsPerRedraw !== Math.floor(phase * 97) % pollsPerRedraw) continue;
    const thumbnails = await browser.get('/api/thumbnails');
    if (thumbnails) pictured = gunzipSync(thumbnails).toString();
    const missing = cards.filter(({ code }) => !pictured.includes(code));
    await Promise.all(missing.map(({ code }) => browser.get(`/api/matches/${code}/snapshot`)));
  }
}

export async function homePages(redrawMs: number): Promise<Findings> {
  const server = await Ours.start();
  const matches = await DrivenMatch.openMany(server, { ...TABLE_TANK, isPublic: true }, HOME.matches);
  await rushAllTo(matches, 60);
  return watchingHolds(server, async () => {
    const [{ coresBusy }] = await Promise.all([
      measureLoad(server, matches, { moves: HOME.seconds + 1, everyMs: 1000 }),
      ...range(HOME.pages).map((page) => keepHomePageOpen(new Browser(server), page / HOME.pages, redrawMs)),
    ]);
    closeAll(matches);
    return { cores: coresBusy };
  });
}

/** It decodes nothing, so that the driver's own work does not pass for the server's delay. */
async function openMatch(server: Ours, code: string): Promise<WebSocket> {
  const socket = new WebSocket(await server.reserve(code));
  await once(socket, 'message');
  socket.send(ACKNOWLEDGE_JOIN);
  await once(socket, 'message');
  await new Browser(server).get(`/api/matches/${code}/replay`);
  return socket;
}

export async function crowdArrives(): Promise<Findings> {
  const server = await Ours.start();
  const [watched, other] = [
    await DrivenMatch.open(server, ENDLESS_TANK_WARS),
    await DrivenMatch.open(server, TABLE_TANK),
  ];
  await watched.rushTo(CROWD.entries);
  return watchingHolds(server, async () => {
    const [cpuBefore, pings, crowd] = [await server.process.read('cpuMicros'), [0], new Array<WebSocket>()];
    const arrivals = Promise.all(
      range(CROWD.people).map(async () => crowd.push(await openMatch(server, watched.id))),
    );
    // The driver is busy until it has sent every request.
    await delay(0);
    while (crowd.length < CROWD.people) {
      pings.push(await millisecondsOf(() => at(other.players, 0).ping()));
      await Promise.race([delay(10), arrivals]);
    }
    const cpuSeconds = ((await server.process.read('cpuMicros')) - cpuBefore) / 1e6;
    for (const socket of crowd) socket.terminate();
    closeAll([watched, other]);
    return { slowestPingMs: Math.max(...pings), cpuSeconds };
  });
}
