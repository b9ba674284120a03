// One block for each file in src/rooms/internals. A failure here after an upgrade names the file to revisit.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { ClientState, matchMaker, Protocol } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { CODE_ALPHABET } from '@tabletop-tanks/shared';
import { RedisDriver, RedisPresence } from 'colyseus';
import { Client } from 'colyseus.js';
import { range } from 'es-toolkit';
import { WebSocket } from 'ws';
import { GuardedRoom } from '../src/platform/colyseus/guarded-room';
import fc from 'fast-check';
import { Packr } from '@colyseus/msgpackr';
import { backlogOf, cutOff } from '../src/platform/colyseus/internals/backlog';
import { onEveryMessage } from '../src/platform/colyseus/internals/every-message';
import { createServerWithoutRoutes } from '../src/platform/colyseus/internals/http-routes';
import { checkFrame } from '../src/platform/colyseus/internals/frame-check';
import { InterceptingRoom } from '../src/platform/colyseus/internals/intercepting-room';
import { disownListing, relist, unlist } from '../src/platform/colyseus/internals/listing';
import { isNodeAlive } from '../src/platform/colyseus/internals/node-health';
import { QuietTransport } from '../src/platform/colyseus/internals/quiet-transport';
import { redisConnectionsOf } from '../src/platform/colyseus/internals/redis-connections';
import { reservedOptions } from '../src/platform/colyseus/internals/reserved-place';
import { SharedFrame } from '../src/platform/colyseus/internals/shared-frame';
import { parseSocketPath } from '../src/platform/colyseus/internals/socket-path';
import { shrinkStateBuffers } from '../src/platform/colyseus/internals/state-buffers';
import { until } from './support/wait';

const STATE_BYTES = 256;
const State = schema({ text: 'string' }, 'State');

class TestRoom extends InterceptingRoom {
  state = new State();
  patchRate = 0;
  /** For each raw message: `delivered`, or the error that delivering it threw. */
  intercepted = [];
  handled = [];
  isDelivering = true;

  onCreate({ code }) {
    this.roomId = code;
    shrinkStateBuffers(this, STATE_BYTES);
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

  test.each([
    ['Colyseus', (client, text) => client.send('note', text)],
    ['a shared frame', (client, text) => new SharedFrame('note', text).sendTo(client)],
  ])('counts what %s sends to a client that does not read, which can be cut off', async (_, send) => {
    const room = await createRoom();
    const { socket, client } = await join(room);
    socket.pause();
    // The kernel takes the first few megabytes.
    for (let sent = 0; sent < 640 && backlogOf(client) === 0; sent++) send(client, 'x'.repeat(100_000));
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

describe('reserved-place', () => {
  test('the options of a place can be read before its socket opens', async () => {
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

describe('shared-frame', () => {
  test('frames are those of `client.send`, on both sides of each change of header', async () => {
    const room = await createRoom();
    const [ours, stock] = [await join(room), await join(room)];
    const wires = [ours, stock].map(() => []);
    // The room's state is still on its way, and is not part of the comparison.
    for (const { client } of [ours, stock]) client.send('start');
    await until(() => ours.messages.length === 1 && stock.messages.length === 1);
    for (const [index, { connection }] of [ours, stock].entries())
      connection.prependListener('data', (chunk) => wires[index].push(Buffer.from(chunk)));
    const texts = range(20).flatMap((extra) => [110 + extra, 65_520 + extra].map((n) => 'x'.repeat(n)));
    for (const text of texts) {
      new SharedFrame('note', text).sendTo(ours.client);
      stock.client.send('note', text);
    }
    await until(() => [ours, stock].every(({ messages }) => messages.length > texts.length));
    expect(ours.messages.map(({ length }) => length)).toEqual(
      expect.arrayContaining([125, 126, 65_535, 65_536]),
    );
    expect(Buffer.concat(wires[0]).equals(Buffer.concat(wires[1]))).toBe(true);
  });

  test('they keep their place among other messages, before and after the join is acknowledged', async () => {
    const { client, messages, acknowledge } = await connect(await createRoom());
    const sendThree = (first) => {
      client.send('note', first);
      new SharedFrame('note', first + 1).sendTo(client);
      client.send('note', first + 2);
    };
    sendThree(1);
    await acknowledge();
    sendThree(4);
    await until(() => messages.length === 6);
    // A small number is its own last byte in MessagePack.
    expect(messages.map((message) => message.at(-1))).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('none is written after a goodbye', async () => {
    const { client, socket, connection } = await join(await createRoom());
    const chunks = [];
    connection.prependListener('data', (chunk) => chunks.push(Buffer.from(chunk)));
    client.leave();
    new SharedFrame('note', 'too late').sendTo(client);
    await once(socket, 'close');
    expect(Buffer.concat(chunks).includes('too late')).toBe(false);
  });
});

describe('socket-path', () => {
  test('the address that the stock client opens is let in', async () => {
    const { roomId: code, sessionId } = await joinWithStockClient(await createRoom());
    const parts = { processId: matchMaker.processId, code, sessionId };
    const path = socketPaths.at(-1);
    expect([path, `/base/path${path}`, `${path}&more`].map(parseSocketPath)).toEqual([parts, parts, null]);
  });
});

describe('state-buffers', () => {
  test('states and patches are encoded in the small buffers, and arrive whole', async () => {
    const room = await createRoom();
    room.state.text = 'before';
    const stock = await joinWithStockClient(room);
    await until(() => stock.state.text === 'before', 'the state');
    const { client, acknowledge } = await connect(room);
    const raw = jest.spyOn(client, 'raw');
    await acknowledge();
    room.state.text = 'after';
    room.broadcastPatch();
    await until(() => stock.state.text === 'after', 'the patch');
    expect(raw.mock.calls.map(([bytes]) => [bytes[0], bytes.buffer.byteLength])).toEqual([
      [Protocol.ROOM_STATE, STATE_BYTES],
      [Protocol.ROOM_STATE_PATCH, STATE_BYTES],
    ]);
  });

  test('rooms share one handshake', async () => {
    const [first, second] = [await createRoom(), await createRoom()];
    expect(second._serializer.handshake()).toBe(first._serializer.handshake());
  });
});
