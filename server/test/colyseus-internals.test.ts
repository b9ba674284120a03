// One block for each file in src/platform/colyseus/internals. A failure here after an upgrade names the file to revisit.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { ClientState, matchMaker, Protocol } from '@colyseus/core';
import { Packr } from '@colyseus/msgpackr';
import { schema, StateView } from '@colyseus/schema';
import { CODE_ALPHABET } from '@tabletop-tanks/shared/protocol/http';
import { RedisDriver, RedisPresence } from 'colyseus';
import { Client } from 'colyseus.js';
import { range } from 'es-toolkit';
import fc from 'fast-check';
import { WebSocket } from 'ws';
import { encodeMessage, GuardedRoom } from '../src/platform/colyseus/guarded-room';
import { backlogOf, cutOff } from '../src/platform/colyseus/internals/backlog';
import { onEveryMessage } from '../src/platform/colyseus/internals/every-message';
import { checkFrame } from '../src/platform/colyseus/internals/frame-check';
import { createServerWithoutRoutes } from '../src/platform/colyseus/internals/http-routes';
import { InterceptingRoom } from '../src/platform/colyseus/internals/intercepting-room';
import { disownListing, relist, unlist } from '../src/platform/colyseus/internals/listing';
import { isNodeAlive } from '../src/platform/colyseus/internals/node-health';
import { QuietTransport } from '../src/platform/colyseus/internals/quiet-transport';
import { redisConnectionsOf } from '../src/platform/colyseus/internals/redis-connections';
import { reservedOptions } from '../src/platform/colyseus/internals/seat-reservation';
import { parseSocketPath } from '../src/platform/colyseus/internals/socket-path';
import { MAX_STATE_BYTES } from '../src/platform/colyseus/internals/state-serializer';
import { until } from './support/wait';
import { expectStateToArriveWhole } from './support/whole-state';

const Secret = schema({ text: 'string' }, 'Secret');
const State = schema({ text: 'string', secrets: { map: Secret, view: true } }, 'State');

class TestRoom extends InterceptingRoom {
  state = new State();
  patchRate = 0;
  /** For each raw message: `delivered`, or the error that delivering it threw. */
  intercepted = [];
  handled = [];
  isDelivering = true;

  onCreate({ code }) {
    this.roomId = code;
    onEveryMessage(this, (client, type, payload) => this.handled.push([type, payload]));
  }

  intercept(client, deliver) {
    try {
      if (this.isDelivering) deliver();
      this.intercepted.push(this.isDelivering ? 'delivered' : 'withheld');
    } catch (error) {
      this.intercepted.push(error);
    }
  }
}

const http = createServer((request, response) => response.end('ours'));
const socketPaths = [];
const host = () => `127.0.0.1:${http.address().port}`;
let server;
let roomCount = 0;

beforeAll(async () => {
  const ignore = () => undefined;
  http.on('upgrade', ({ url }) => socketPaths.push(url));
  server = createServerWithoutRoutes(http, {
    transport: new QuietTransport({ server: http }),
    logger: { debug: ignore, trace: ignore, info: ignore, warn: ignore, error: ignore },
    greet: false,
    gracefullyShutdown: false,
  });
  server.define('test', TestRoom);
  await server.listen(0, '127.0.0.1');
});

const sockets = [];
afterEach(() => sockets.splice(0).forEach((socket) => socket.terminate()));
afterAll(() => server.gracefullyShutdown(false));

async function createRoom() {
  const code = [...(roomCount++).toString(8)].map((digit) => CODE_ALPHABET[digit]).join('');
  await matchMaker.createRoom('test', { code });
  return matchMaker.getLocalRoomById(code);
}

const reserve = async (room) => matchMaker.reserveSeatFor(await matchMaker.getRoomById(room.roomId), {});

async function joinWithStockClient(room) {
  const stock = await new Client(`http://${host()}`).consumeSeatReservation(await reserve(room));
  await until(() => room.clients.getById(stock.sessionId).state === ClientState.JOINED);
  return stock;
}

/** A plain socket that has not yet acknowledged its join. `client` is the server's end of it. */
async function connect(room, options) {
  const { sessionId } = await reserve(room);
  const url = `ws://${host()}/${matchMaker.processId}/${room.roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(url, options);
  sockets.push(socket);
  const messages = [];
  socket.on('message', (data) => data[0] === Protocol.ROOM_DATA && messages.push(data));
  const [[{ socket: connection }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'message')]);
  const client = room.clients.getById(sessionId);
  const acknowledge = () => {
    socket.send(Buffer.of(Protocol.JOIN_ROOM));
    return until(() => client.state === ClientState.JOINED);
  };
  return { socket, connection, client, messages, acknowledge };
}

async function join(room, options) {
  const peer = await connect(room, options);
  await peer.acknowledge();
  return peer;
}

describe('backlog', () => {
  test('counts what is held back until a client acknowledges its join', async () => {
    const { client, messages, acknowledge } = await connect(await createRoom());
    client.send('note', 'x'.repeat(1000));
    const heldBack = backlogOf(client);
    await acknowledge();
    await until(() => messages.length === 1);
    expect([heldBack, backlogOf(client)]).toEqual([messages[0].length, 0]);
  });

  test('counts what is sent to a client that does not read, which can be cut off', async () => {
    const room = await createRoom();
    const { socket, client } = await join(room);
    socket.pause();
    // The kernel takes the first few megabytes.
    for (let sent = 0; sent < 640 && backlogOf(client) === 0; sent++)
      client.send('note', 'x'.repeat(100_000));
    expect(backlogOf(client)).toBeGreaterThan(0);
    cutOff(client);
    await until(() => room.clients.length === 0, 'the client to leave');
    socket.resume();
    const [closeCode] = await once(socket, 'close');
    expect(closeCode).toBe(1006);
  });

  test('costs a slow watcher what can be missed, and neither a move nor their place', async () => {
    const room = await createRoom();
    const [slow, quick] = [await join(room), await join(room)];
    const guarded = Object.assign(Object.create(GuardedRoom.prototype), {
      services: { settings: { MAX_BACKLOG_KB: 200 } },
      largestSnapshot: 0,
    });
    slow.socket.pause();
    while (backlogOf(slow.client) === 0) slow.client.send('note', 'x'.repeat(100_000));
    for (const count of range(1, 12)) {
      guarded.offerToAll([slow.client, quick.client], 'show', 'x'.repeat(20_000));
      await until(() => quick.messages.length === count);
    }
    guarded.sendToAll([slow.client], 'entry', 'move');
    slow.socket.resume();
    await until(() => slow.messages.at(-1)?.includes('entry'));
    expect([slow.messages.some((message) => message.includes('show')), room.clients.length]).toEqual([
      false,
      2,
    ]);
  });
});

describe('every-message', () => {
  test('no type of message gets past the handler', async () => {
    const room = await createRoom();
    const stock = await joinWithStockClient(room);
    // The names that Colyseus has taken for itself, whatever they are in this version.
    const ownTypes = Object.keys(new TestRoom().onMessageHandlers);
    const types = ['plain', 7, 'constructor', '__proto__', ...ownTypes];
    for (const type of types) stock.send(type, 'payload');
    await until(() => room.intercepted.length > types.length || room.clients.length === 0);
    expect(ownTypes).toHaveLength(1);
    expect(room.handled).toEqual(types.map((type) => [type, 'payload']));
  });
});

describe('http-routes', () => {
  test.each(['/', '/matchmake/create/test', '/any/matchmake'])('%s reaches our listener', async (path) => {
    const request = { method: 'POST', body: '{}', headers: { Connection: 'close' } };
    expect(await (await fetch(`http://${host()}${path}`, request)).text()).toBe('ours');
  });
});

describe('frame-check', () => {
  const frameOf = (payload) => Buffer.concat([Buffer.from('0da178', 'hex'), new Packr().pack(payload)]);
  const SEEDED = { seed: 1, numRuns: 300 };

  test('whatever JSON the stock client packs passes, and no shorter part of it does', () => {
    fc.assert(
      fc.property(fc.jsonValue({ size: 'medium' }), fc.nat(), (value, cut) => {
        const frame = frameOf({ value, again: [{ value }, { value }], missing: undefined });
        checkFrame(frame);
        expect(() => checkFrame(frame.subarray(0, 4 + (cut % (frame.length - 4))))).toThrow();
      }),
      SEEDED,
    );
  });

  test('objects of more shapes than there are record ids pass', () => {
    const shapes = Array.from({ length: 200 }, (_, index) => ({ [`key${index % 90}`]: 70, [index % 3]: [] }));
    expect(() => checkFrame(frameOf(shapes))).not.toThrow();
  });
});

describe('intercepting-room', () => {
  test('a message reaches its handler only if it is delivered', async () => {
    const room = await createRoom();
    const stock = await joinWithStockClient(room);
    expect(room.intercepted).toEqual(['delivered']);
    room.isDelivering = false;
    stock.send('first', 1);
    await until(() => room.intercepted.length === 2);
    room.isDelivering = true;
    stock.send('second', 2);
    await until(() => room.intercepted.length === 3);
    expect(room.handled).toEqual([['second', 2]]);
  });

  test('what a handler throws can be caught', async () => {
    const room = await createRoom();
    const failure = new Error('The handler failed');
    room.onMessage('fail', () => {
      throw failure;
    });
    (await joinWithStockClient(room)).send('fail');
    expect(await until(() => room.intercepted[1])).toBe(failure);
  });
});

describe('listing', () => {
  const isListed = async ({ roomId }) => Boolean(await matchMaker.getRoomById(roomId));

  test('a listing that the driver has lost is put back', async () => {
    const room = await createRoom();
    const { rooms } = matchMaker.driver;
    rooms.splice(rooms.indexOf(await matchMaker.getRoomById(room.roomId)), 1);
    expect(await isListed(room)).toBe(false);
    await relist(room);
    expect(await isListed(room)).toBe(true);
  });

  test('a room is unlisted only in the name of its own node', async () => {
    const room = await createRoom();
    await unlist(room.roomId, 'elsewhere');
    expect(await isListed(room)).toBe(true);
    await unlist(room.roomId, matchMaker.processId);
    expect(await isListed(room)).toBe(false);
  });

  test('closing a room unlists it, unless it has disowned its listing', async () => {
    const [owner, disowner] = [await createRoom(), await createRoom()];
    await join(disowner);
    disownListing(disowner);
    await Promise.all([owner.disconnect(), disowner.disconnect()]);
    expect([await isListed(owner), await isListed(disowner)]).toEqual([false, true]);
  });
});

describe('node-health', () => {
  test('a node is alive only if it answers', async () => {
    expect([await isNodeAlive(matchMaker.processId), await isNodeAlive('elsewhere')]).toEqual([true, false]);
  });
});

describe('quiet-transport', () => {
  test('a busy socket is not pinged, a quiet one is, and one that does not answer is dropped', async () => {
    const room = await createRoom();
    const [busy, quiet, dead] = [await join(room), await join(room), await join(room, { autoPong: false })];
    const pinged = new Set();
    for (const peer of [busy, quiet, dead]) peer.socket.on('ping', () => pinged.add(peer));
    await until(() => {
      busy.socket.pong();
      return dead.socket.readyState === WebSocket.CLOSED;
    }, 'the dead socket to be dropped');
    expect([busy, quiet, dead].map((peer) => pinged.has(peer))).toEqual([false, true, true]);
    expect([busy, quiet].map(({ socket }) => socket.readyState)).toEqual([WebSocket.OPEN, WebSocket.OPEN]);
  });

  test('compression is declined', async () => {
    const { socket } = await join(await createRoom(), { perMessageDeflate: true });
    expect(socket.extensions).toBe('');
  });
});

describe('redis-connections', () => {
  test('every connection that Colyseus opens is found', () => {
    const options = { lazyConnect: true };
    // Presence has one to publish and one to subscribe, and the driver has one.
    expect(new Set(redisConnectionsOf(new RedisPresence(options), new RedisDriver(options))).size).toBe(3);
  });
});

describe('seat-reservation', () => {
  test('the options of a reservation can be read before its socket opens', async () => {
    const room = await createRoom();
    const reservation = await matchMaker.reserveSeatFor(await matchMaker.getRoomById(room.roomId), {
      mark: 1,
    });
    expect([reservation.sessionId, 'unknown'].map((id) => reservedOptions(room, id))).toEqual([
      { mark: 1 },
      undefined,
    ]);
    await new Client(`http://${host()}`).consumeSeatReservation(reservation);
  });
});

test('messages that were encoded earlier arrive whole and in order, however large', async () => {
  const room = await createRoom();
  const stock = await joinWithStockClient(room);
  const received = [];
  stock.onMessage('note', (payload) => received.push(payload));
  const payloads = [10, 5_000_000, 20].map((length) => ({ text: 'x'.repeat(length) }));
  const messages = payloads.map((payload) => encodeMessage('note', payload));
  for (const message of messages) room.clients.getById(stock.sessionId).enqueueRaw(message);
  await until(() => received.length === payloads.length);
  expect(received).toEqual(payloads);
});

describe('socket-path', () => {
  test('the address that the stock client opens is let in', async () => {
    const { roomId: code, sessionId } = await joinWithStockClient(await createRoom());
    const parts = { processId: matchMaker.processId, code, sessionId };
    const path = socketPaths.at(-1);
    expect([path, `/base/path${path}`, `${path}&more`].map(parseSocketPath)).toEqual([parts, parts, null]);
  });
});

describe('state-serializer', () => {
  /** Gives a client a secret that only it can see. */
  function tell(room, { sessionId }, text) {
    const secret = new Secret().assign({ text });
    room.state.secrets.set(sessionId, secret);
    (room.clients.getById(sessionId).view ??= new StateView()).add(secret);
  }

  test('a large state arrives whole, in full and as a patch, and each client gets only its own view', async () => {
    const room = await createRoom();
    room.state.text = 'a'.repeat(300_000);
    const stocks = [await joinWithStockClient(room), await joinWithStockClient(room)];
    await until(() => stocks.every(({ state }) => state.text === room.state.text), 'the state');
    room.state.text = '🙂'.repeat(100_000);
    for (const stock of stocks) tell(room, stock, stock.sessionId.repeat(20_000));
    room.broadcastPatch();
    await until(() => stocks.every(({ state }) => state.text === room.state.text), 'the patch');
    expect(stocks.map(({ state }) => state.secrets.toJSON())).toEqual(
      stocks.map(({ sessionId }) => ({ [sessionId]: { text: sessionId.repeat(20_000) } })),
    );
  });

  test('a large view arrives whole in the full state', () => {
    const [state, view, secret] = [new State(), new StateView(), new Secret()];
    const add = () => view.add(state.secrets.set('key', secret).get('key'));
    expectStateToArriveWhole(state, [add, () => (secret.text = 'x'.repeat(300_000))], view);
  });

  test('strings of every length arrive whole', () => {
    const state = new Secret();
    const lengths = [...range(1, 300), 65_535, 65_536];
    expectStateToArriveWhole(
      state,
      lengths.map((length) => () => (state.text = 'x'.repeat(length))),
    );
  });

  test('half a character arrives as the replacement character, and spoils nothing after it', async () => {
    const room = await createRoom();
    room.state.text = 'a\uD83Db';
    const stock = await joinWithStockClient(room);
    expect(await until(() => stock.state.text)).toBe('a\uFFFDb');
  });

  test('patches that wait in a slow socket are not overwritten by later ones', async () => {
    const room = await createRoom();
    const { socket, client } = await join(room);
    const patches = [];
    socket.on('message', (data) => data[0] === Protocol.ROOM_STATE_PATCH && patches.push(data));
    socket.pause();
    while (backlogOf(client) === 0) client.send('note', 'x'.repeat(100_000));
    for (const text of ['first', 'later']) {
      room.state.text = text;
      room.broadcastPatch();
    }
    socket.resume();
    await until(() => patches.length === 2);
    expect([patches[0].includes('first'), patches[1].includes('later')]).toEqual([true, true]);
  });

  test('a newcomer gets what changed while the room was empty', async () => {
    const room = await createRoom();
    room.autoDispose = false;
    room.state.text = 'before';
    room.broadcastPatch();
    await (await joinWithStockClient(room)).leave();
    await until(() => room.clients.length === 0);
    room.state.text = 'after';
    room.broadcastPatch();
    const stock = await joinWithStockClient(room);
    expect(await until(() => stock.state.text)).toBe('after');
  });

  test('a state past the limit closes the socket, and no part of it is sent', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
    const room = await createRoom();
    room.autoDispose = false;
    const [follower, newcomer] = [await join(room), await connect(room)];
    const sizes = [];
    for (const { socket } of [follower, newcomer]) socket.on('message', ({ length }) => sizes.push(length));
    const closes = Promise.all([follower, newcomer].map(({ socket }) => once(socket, 'close')));
    room.state.text = 'x'.repeat(MAX_STATE_BYTES);
    room.broadcastPatch();
    newcomer.socket.send(Buffer.of(Protocol.JOIN_ROOM));
    expect((await closes).map(([code]) => code)).toEqual(Array(2).fill(Protocol.WS_CLOSE_WITH_ERROR));
    expect(sizes.filter((size) => size > 100)).toEqual([]);
    expect(warn).toHaveBeenCalled();
    warn.mockRestore();
  });
});
