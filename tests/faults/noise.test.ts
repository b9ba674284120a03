import { once } from 'node:events';
import { connect } from 'node:net';
import { requestSchemas, seededDice } from '@tabletop-tanks/shared';
import { range } from 'es-toolkit';
import { Guest, play, startMatch } from '../../server/test/support/guest';
import { posixTest } from '../../server/test/support/platform';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { IS_FULL } from './support/programs';
import { expectIntact, useStarter } from './support/servers';

const start = useStarter();
const COUNT = IS_FULL ? 10_000 : 1000;
const BATCHES = 10;

// Lets the test ask the server to collect its garbage, so that what is measured is what it still holds.
const COLLECTS = `--expose-gc --import=data:text/javascript,${encodeURIComponent("process.on('SIGUSR2', () => { gc(); console.log('heap', process.memoryUsage().heapUsed); })")}`;

async function heapOf(server) {
  const from = server.output.length;
  server.process.kill('SIGUSR2');
  return Number((await until(() => /heap (\d+)\n/.exec(server.output.slice(from))))[1]);
}

posixTest(
  `${COUNT} malformed frames and requests leave the server up, its memory level, and a match beside them undisturbed`,
  async () => {
    const server = await start(new TestServer({ NODE_OPTIONS: COLLECTS }));
    const [{ code: target }, beside] = [
      await startMatch(server),
      await startMatch(server, { options: { revivals: 9 } }),
    ];
    const dice = seededDice('noise');
    const pick = (items) => items[dice.roll(items.length) - 1];
    const bytes = () => range(dice.roll(40)).map(() => dice.roll(256) - 1);
    const junk = (depth = 2) =>
      pick(
        [
          null,
          -1,
          1e308,
          '',
          'x'.repeat(dice.roll(3000)),
          true,
          () => [junk(depth - 1)],
          () => ({ [pick(['seq', 'seat', 'intent', 'game', 'token', 'constructor'])]: junk(depth - 1) }),
        ]
          .slice(0, depth > 0 ? 8 : 6)
          .map((item) => (typeof item === 'function' ? item : () => item)),
      )();

    let guest;
    async function onSocket(send) {
      if (!guest || guest.closeCode) guest = await Guest.join(server, target);
      guest.received = [];
      send();
      guest.send('ping');
      await until(() => guest.closeCode || guest.received.some(({ type }) => type === 'pong'));
    }
    const kinds = [
      () => onSocket(() => guest.send(pick([...Object.keys(requestSchemas), '__proto__', 9]), junk())),
      () => onSocket(() => guest.room.connection.send(Uint8Array.from([pick([13, 17, 10, 0]), ...bytes()]))),
      async () => {
        const path = pick([
          '/api/matches',
          `/matchmake/joinById/${target}x`,
          '/matchmake/create/match',
          `/api/matches/%${dice.roll(99)}`,
        ]);
        expect(
          (await server.request(path, { body: JSON.stringify(junk()).slice(0, dice.roll(60)) })).status,
        ).toBeLessThan(500);
      },
      async () => {
        const socket = connect(server.port, '127.0.0.1')
          .on('error', () => undefined)
          .resume();
        socket.end(
          Buffer.concat([
            Buffer.from(pick(['', 'GET /', 'POST /api/matches HTTP/1.1\r\n'])),
            Buffer.from(bytes()),
          ]),
        );
        await once(socket, 'close').catch(() => undefined);
      },
    ];

    const heaps = [];
    for (let batch = 0; batch < BATCHES; batch++) {
      for (let sent = 0; sent < COUNT / BATCHES; sent++) await pick(kinds)();
      await play(beside.players, 1);
      heaps.push(await heapOf(server));
    }
    await play(beside.players);
    await expectIntact(server, beside.code, beside.players);
    expect(beside.players.flatMap(({ refusals }) => refusals)).toEqual([]);
    expect(heaps.at(-1)).toBeLessThan(heaps[1] * 1.1);
  },
  900_000,
);
