import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { requestSchemas } from '@tabletop-tanks/shared/protocol/messages';
import { range } from 'es-toolkit';
import { Guest, play, startMatch, tokenOf } from './support/guest';
import { runCli, useServer } from './support/server';
import { until } from './support/wait';

// A small heap, as on a home server, so that one large allocation is fatal.
const server = useServer({ NODE_OPTIONS: '--max-old-space-size=256' });
let bystanders;

beforeEach(async () => (bystanders = (await startMatch(server)).players));

async function expectNoHarm() {
  await play(bystanders, 2);
  expect([server.isRunning, bystanders[0].seq]).toEqual([true, 2]);
  expect(server.output).not.toContain('"level":50');
}

const joinAsPlayer = async () =>
  Guest.join(server, (await startMatch(server)).code, { token: tokenOf('Ada') });

test('every request answers every odd payload with a refusal', async () => {
  const guest = await joinAsPlayer();
  const nested = range(500).reduce((inner) => [inner], []);
  const payloads = [
    undefined,
    null,
    NaN,
    'text',
    [],
    nested,
    { toString: 1 },
    { seat: -1 },
    { seat: 1.5 },
    { seq: Infinity, intent: {} },
    { seq: 0, intent: nested },
    new Date(0),
  ];
  const types = Object.keys(requestSchemas).filter((type) => !['ping', 'sync'].includes(type));
  for (const type of [...types, '__no_message_handler', '*', 'constructor', '__proto__', 'nonsense', 7]) {
    for (const payload of payloads) expect((await guest.refused(type, payload)).message).toMatch(/\w+/);
  }
  await expectNoHarm();
});

test.each([
  ['arrays of 30 million', `0da178${'dd01c9c380'.repeat(12)}`],
  ['2,000 nested arrays of 65,535', `0da178${'dcffff'.repeat(2000)}`],
  ['a type of four billion letters', '0ddbffffffff'],
  ['the same type on raw bytes', '11dbffffffff'],
  ['a huge array among the keys of a record', '0da178d4724091dd01c9c380'],
  ['a thousand shapes of object', `0da178dc03e8${'d4724090'.repeat(1000)}`],
  ['a big integer', `0da178c82ee042${'7f'.repeat(12_000)}`],
])('a frame that declares %s closes its socket', async (_what, hex) => {
  const guest = await Guest.join(server, (await startMatch(server)).code);
  guest.room.connection.send(Buffer.from(hex, 'hex'));
  expect(await until(() => guest.closeCode)).toBe(4002);
  await expectNoHarm();
});

test.each([
  ['nested 15,000 deep', `${'91'.repeat(15_000)}00`, 'too-deep'],
  ['with a list of 15,000', `dc3a98${'80'.repeat(15_000)}`, 'too-many-items'],
])('a message %s is refused, and its socket stays', async (_what, hex, code) => {
  const guest = await joinAsPlayer();
  guest.room.connection.send(Buffer.from(`0da3${Buffer.from('act').toString('hex')}${hex}`, 'hex'));
  await guest.settle();
  expect(guest.refusals).toMatchObject([{ request: 'act', code }]);
});

const withOptions = (options) => `{"game": "tank-wars", "seats": ["human", "human"], "options": ${options}}`;

test.each([
  ['nested 9,000 deep', withOptions(`${'['.repeat(9000)}${']'.repeat(9000)}`), 400, 'too-deep'],
  ['with a list of 20,000', withOptions(`[${'{},'.repeat(20_000)}0]`), 400, 'too-many-items'],
  ['that unpacks to 50 MB', gzipSync(Buffer.alloc(50e6, ' ')), 413, 'too-large'],
  ['that cannot be unpacked', Buffer.from('plain'), 400, 'not-json'],
])('a body %s is refused', async (_what, body, status, code) => {
  const headers = typeof body === 'string' ? {} : { 'Content-Encoding': 'gzip' };
  const response = await fetch(`${server.url}/api/matches`, { method: 'POST', headers, body });
  expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
  await expectNoHarm();
});

test.each([
  ['push keys that are damaged', { name: 'push', value: '{"publicKey": "a", "privateKey": []}' }],
  ['a column of nonsense', { name: 'a', ['\uFFFD'.repeat(9000)]: 'b' }],
])('a backup with %s is refused at that line', (_what, row) => {
  const lines = [{ format: 'tabletop-tanks-backup', version: 4 }, { table: 'server_keys', row }, { rows: 1 }];
  const file = join(server.dataDir, 'damaged.jsonl');
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join('\n'));
  expect(runCli(['restore', file], { DATA_DIR: join(server.dataDir, 'empty') })).toMatchObject({
    status: 1,
    stderr: 'The backup is damaged or cut short at line 2. Nothing was restored.\n',
  });
});

test('a message past the size limit closes its socket', async () => {
  const guest = await joinAsPlayer();
  guest.send('act', { seq: 0, intent: 'x'.repeat(20_000) });
  expect(await until(() => guest.closeCode)).toBe(1009);
  await expectNoHarm();
});

test('a socket to an odd address, or from another site, is turned away', async () => {
  const { code } = await server.createMatch();
  const upgrade = async (path, header = '') => {
    const socket = connect(server.port, '127.0.0.1');
    socket.write(
      `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${header}Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
    );
    const [reply] = await once(socket, 'data');
    socket.destroy();
    return String(reply).split(' ')[1];
  };
  const wellFormed = `/abcdefghi/${code}?sessionId=abcdefghi`;
  for (const path of [
    '/',
    '//[',
    '/abcdefghi/constructor?sessionId=abcdefghi',
    `/abcdefghi/${code}?sessionId=__proto__`,
  ])
    expect(await upgrade(path)).toBe('401');
  expect([await upgrade(wellFormed, 'Origin: http://elsewhere.test\r\n'), await upgrade(wellFormed)]).toEqual(
    ['401', '101'],
  );
  await expectNoHarm();
});

describe('with a limit on messages', () => {
  const strict = useServer({ MESSAGES_PER_SECOND: '5' });

  test('a flood is told so, and then cut off', async () => {
    const guest = await Guest.join(strict, (await strict.createMatch()).code);
    await until(() => {
      range(200).forEach(() => guest.send('ping'));
      return guest.closeCode;
    });
    expect(guest.refusals[0].code).toBe('too-fast');
  });
});
