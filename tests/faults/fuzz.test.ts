// Seeded mutations of valid input, given to processes whose heap is capped. FUZZ_FROM picks another first case.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { moversOf } from '@tabletop-tanks/shared/engine/log';
import { requestSchemas } from '@tabletop-tanks/shared/protocol/messages';
import { Client } from 'colyseus.js';
import { range } from 'es-toolkit';
import { Guest, play, startMatch, tokenOf } from '../../server/test/support/guest';
import { posixTest } from '../../server/test/support/platform';
import { preload } from '../../server/test/support/preload';
import { runCli, TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { spoiledFrame, validMessages } from './fuzz/frames';
import { Mutator } from './fuzz/mutator';
import { furnish, sendRaw, spoil, validRequests } from './fuzz/requests';
import { SAMPLES } from './fuzz/samples';
import { IS_FULL } from './support/programs';
import { expectIntact, useStarter } from './support/servers';

const start = useStarter();

const FIRST = Number(process.env.FUZZ_FROM ?? 0);
const CASES = IS_FULL
  ? { files: 30_000, frames: 30_000, requests: 20_000, backups: 200 }
  : { files: 800, frames: 1500, requests: 1000, backups: 6 };
/** A match or a club is made afresh after this many cases, which may have ended or emptied it. */
const PER_BATCH = 100;
const TIMEOUT_MS = 1_800_000;

const CAPPED_HEAP = '--max-old-space-size=192';
const STACK_TRACE = /"level":50|"stack"|^\s+at .*:\d+/m;

// Lets the test ask the server to collect its garbage, so that what is measured is what it still holds.
const COLLECTS = `--expose-gc ${preload("process.on('SIGUSR2', () => { gc(); console.log('heap', process.memoryUsage().heapUsed); })")}`;

async function heapOf(server) {
  const from = server.output.length;
  server.process.kill('SIGUSR2');
  return Number((await until(() => /heap (\d+)\n/.exec(server.output.slice(from))))[1]);
}

function startServer() {
  const limits = ['CREATES_PER_DAY', 'PLAYERS_PER_DAY', 'CLUBS_PER_DAY', 'PLAYER_REQUESTS_PER_MINUTE'];
  const unlimited = Object.fromEntries(limits.map((name) => [name, '100000']));
  return start(new TestServer({ NODE_OPTIONS: `${CAPPED_HEAP} ${COLLECTS}`, ...unlimited }));
}

const batchesOf = (count) =>
  range(FIRST, FIRST + count, PER_BATCH).map((first) => range(first, first + PER_BATCH));

async function expectUnharmed(server, { code, players }) {
  expect(server.output.split('\n').filter((line) => STACK_TRACE.test(line))).toEqual([]);
  await play(players);
  await expectIntact(server, code, players);
  expect(players.flatMap(({ refusals }) => refusals)).toEqual([]);
}

test(
  `${CASES.files} maps, armies, replays, links and positions are each used or refused`,
  async () => {
    const script = ['--import', 'tsx', 'tests/faults/fuzz/read-files.ts', FIRST, CASES.files];
    const reader = spawn(process.execPath, [CAPPED_HEAP, ...script]);
    let [progress, errors] = ['', ''];
    const watchdog = setTimeout(() => reader.kill('SIGKILL'), 60_000);
    reader.stdout.on('data', (chunk) => (progress += chunk) && watchdog.refresh());
    reader.stderr.on('data', (chunk) => (errors += chunk));
    const [status] = await once(reader, 'close');
    clearTimeout(watchdog);
    // After a crash or a hang, the last line names the case.
    expect({ status, errors, unfinished: progress.split('\n').at(-1) }).toEqual({
      status: 0,
      errors: '',
      unfinished: '',
    });
    for (const kind of ['file', 'replay', 'link', 'position'])
      for (const result of ['accepted', 'refused']) expect(progress).toContain(`${kind} ${result}`);
  },
  TIMEOUT_MS,
);

test('the fuzzer has a message of every type', () => {
  expect([...Object.keys(validMessages({})), 'ping'].sort()).toEqual(Object.keys(requestSchemas).sort());
});

/** The host may close the match to spectators at any moment of this. */
async function rejoin(server, { code, credentials }, role) {
  try {
    const guest = new Guest(await new Client(server.url).joinById(code, credentials[role]));
    await until(() => guest.closeCode || (guest.snapshot && guest.seats), 'a snapshot');
    return guest;
  } catch (error) {
    if (![403, 1008].includes(error.code)) throw error;
  }
}

/** Sends a frame as a host, a player or a spectator, and waits until it is answered or the socket is closed. */
async function sendFrame(server, match, number) {
  const mutator = new Mutator(`frame ${number}`);
  const role = mutator.below(match.credentials.length);
  if (!match.guests[role] || match.guests[role].closeCode)
    match.guests[role] = await rejoin(server, match, role);
  const guest = match.guests[role];
  if (!guest || guest.closeCode) return;
  const intent =
    guest.seatToAct === undefined
      ? moversOf(mutator.pick(match.sample.replay.entries))[0].intent
      : guest.chooseIntent();
  const messages = validMessages({ seq: guest.seq, intent, loadout: match.sample.loadout });
  const type = mutator.pick([...Object.keys(messages), ...Array(8).fill('act'), 'aim', 'sit', 'ready']);
  const frame = spoiledFrame(mutator, type, messages[type]);
  guest.received = [];
  await new Promise((resolve, reject) => {
    const watchdog = setTimeout(
      () => reject(new Error(`No answer to case ${number}: ${frame.toString('hex', 0, 60)}`)),
      60_000,
    );
    const done = () => resolve(clearTimeout(watchdog));
    guest.room.onLeave.once(done);
    const stop = guest.room.onMessage('pong', () => done(stop()));
    guest.room.connection.send(frame);
    guest.send('ping');
  });
}

posixTest(
  `${CASES.frames} frames leave the server up, its memory level, and a match beside them undisturbed`,
  async () => {
    const server = await startServer();
    const beside = await startMatch(server);
    const heaps = [];
    for (const batch of batchesOf(CASES.frames)) {
      const chooser = new Mutator(`match ${batch[0]}`);
      const sample = chooser.pick(SAMPLES);
      const { code, hostToken } = await server.createMatch(sample.request);
      // One match in four stays in its lobby.
      const names = sample.replay.header.names.slice(0, chooser.oneIn(4) ? 1 : undefined);
      const credentials = names.map((name, seat) => ({
        token: tokenOf(name),
        ...(seat === 0 && { hostToken }),
      }));
      const guests = [];
      for (const [seat, name] of names.entries())
        guests.push(
          await Guest.sit(server, code, name, {
            hostToken: credentials[seat].hostToken,
            loadout: sample.replay.header.loadouts[seat],
          }),
        );
      const match = { code, sample, guests, credentials: [...credentials, { show: true }] };
      for (const number of batch) await sendFrame(server, match, number);
      for (const guest of guests) guest?.drop();
      heaps.push(await heapOf(server));
    }
    await expectUnharmed(server, beside);
    expect(heaps.at(-1)).toBeLessThan(heaps[Math.floor(heaps.length / 3)] * 1.1);
  },
  TIMEOUT_MS,
);

/** Bytes that are no HTTP at all, or not quite. */
async function sendGarbage({ port }, mutator) {
  const socket = connect(port, '127.0.0.1')
    .on('error', () => undefined)
    .resume();
  const head = mutator.pick([
    'POST /api/matches HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n',
    'GET /abc/BCDFGHJ?sessionId=abc HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
  ]);
  socket.end(mutator.bytes(Buffer.from(head)));
  await new Promise((resolve) => socket.on('close', resolve));
}

test(
  `${CASES.requests} requests get no server error, and leave a match beside them undisturbed`,
  async () => {
    const server = await startServer();
    const beside = await startMatch(server);
    const answers = [];
    for (const batch of batchesOf(CASES.requests)) {
      const world = await furnish(server);
      for (const number of batch) {
        const mutator = new Mutator(`request ${number}`);
        if (mutator.oneIn(20)) await sendGarbage(server, mutator);
        const request = spoil(
          mutator,
          mutator.pick(validRequests(server, world, mutator)),
          world.owner.token,
        );
        const status = await sendRaw(server, request);
        answers.push({ number, status, request: `${request.method} ${request.path.slice(0, 80)}` });
      }
    }
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    expect(answers.map(({ status }) => status)).toEqual(expect.arrayContaining([200, 201, 400, 404, 413]));
    await expectUnharmed(server, beside);
  },
  TIMEOUT_MS,
);

/** Changes one line, or the JSON that one of its columns holds. */
function spoilBackup(mutator, backup) {
  if (mutator.oneIn(4)) return mutator.bytes(Buffer.from(mutator.text(backup)));
  const lines = backup.trimEnd().split('\n');
  const index = mutator.below(lines.length);
  const line = JSON.parse(lines[index]);
  const column = Object.entries(line.row ?? {}).filter(([, value]) => /^[[{]/.test(value));
  if (column.length === 0 || mutator.oneIn(2))
    return lines.with(index, mutator.serialise(mutator.value(line))).join('\n');
  const [name, json] = mutator.pick(column);
  line.row[name] = mutator.serialise(mutator.value(JSON.parse(json)));
  return lines.with(index, JSON.stringify(line)).join('\n');
}

test(
  `${CASES.backups} backups are each refused in a line, or restored to a server that runs`,
  async () => {
    const source = await startServer();
    const { owner, club, finished } = await furnish(source);
    const path = join(source.dataDir, 'fuzz.jsonl');
    expect(runCli(['backup', path], { DATA_DIR: source.dataDir }).status).toBe(0);
    const backup = readFileSync(path, 'utf8');
    const reads = [
      `/matches/${finished}/replay`,
      '/matches',
      '/me/matches',
      '/me/export',
      club.path(),
      club.path('/record'),
    ];
    const faults = [];
    for (const number of range(FIRST, FIRST + CASES.backups)) {
      writeFileSync(path, spoilBackup(new Mutator(`backup ${number}`), backup));
      const server = new TestServer({ NODE_OPTIONS: CAPPED_HEAP });
      const { status, stderr } = runCli(
        ['restore', path],
        { DATA_DIR: server.dataDir, NODE_OPTIONS: CAPPED_HEAP },
        60_000,
      );
      if (status !== 0 && (status !== 1 || !/^.{10,400}\n$/.test(stderr)))
        faults.push({ number, status, stderr: stderr.slice(0, 600) });
      await start(server).catch(() => undefined);
      for (const read of status === 0 && server.isRunning ? reads : []) {
        const answer = await server.request(`/api${read}`, {
          headers: { Authorization: `Bearer ${owner.token}` },
        });
        if (answer.status >= 500) faults.push({ number, read, log: server.output.slice(-900) });
      }
      if (!server.isRunning) faults.push({ number, log: server.output.slice(-900) });
      await server.stop();
    }
    expect(faults).toEqual([]);
  },
  TIMEOUT_MS,
);
