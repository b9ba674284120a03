import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import { delay, range } from 'es-toolkit';
import { WebSocket } from 'ws';
import { Ours } from '../../contenders/ours';
import { closeAll, DrivenMatch, rushAllTo } from '../../support/driven-match';
import { measureLoad } from '../../support/load';
import { ENDLESS_TANK_WARS, TABLE_TANK } from '../../support/setups';
import { millisecondsOf, watchingHolds, type Findings } from './case';

const HOME = { pages: 300, matches: 10, seconds: 24 };
const CROWD = { people: 500, entries: 600 };
const ACKNOWLEDGE_JOIN = Buffer.of(10);

/** Opens a socket that decodes nothing, so that the benchmark's own work is not measured as server delay. */
async function openSocket(address: string): Promise<WebSocket> {
  const socket = new WebSocket(address);
  await once(socket, 'message');
  socket.send(ACKNOWLEDGE_JOIN);
  await once(socket, 'message');
  return socket;
}

/** A player's home page: the public list with its thumbnails, and their inbox. */
async function openHomePage(server: Ours): Promise<WebSocket[]> {
  const rooms = { public: { thumbnails: true }, inbox: { player: await server.newPlayer('Visitor') } };
  return Promise.all(
    Object.entries(rooms).map(async ([name, options]) => {
      const { room, sessionId } = (await server.process.request(
        `/matchmake/joinOrCreate/${name}`,
        options,
      )) as SeatReservation;
      return openSocket(
        `ws://${server.process.address}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
      );
    }),
  );
}

export async function homePages(): Promise<Findings> {
  const server = await Ours.start();
  const matches = await DrivenMatch.openMany(server, { ...TABLE_TANK, isPublic: true }, HOME.matches);
  await rushAllTo(matches, 60);
  const sockets = (await Promise.all(range(HOME.pages).map(() => openHomePage(server)))).flat();
  return watchingHolds(server, async () => {
    const { coresBusy } = await measureLoad(server, matches, { moves: HOME.seconds + 1, everyMs: 1000 });
    for (const socket of sockets) socket.terminate();
    closeAll(matches);
    return { cores: coresBusy };
  });
}

async function openMatch(server: Ours, code: string): Promise<WebSocket> {
  const socket = await openSocket(await server.reserve(code));
  const request = get(`http://${server.process.address}/api/matches/${code}/replay`, {
    headers: { 'Accept-Encoding': 'gzip' },
  });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`The replay gave ${response.statusCode ?? 'nothing'}`);
  await buffer(response);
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
    // Yield first, because the benchmark's process is busy until it has sent every request.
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
