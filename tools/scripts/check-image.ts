// Builds the Dockerfile, plays a match in one container, stops it, and checks that a new container has the match.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../../server/src/cli/node-port';
import { findEngine, type Engine } from './container-engines';
import { addressOf, FAST_BOTS, playMatch, summaryOf } from './smoke-test';

const SERVE_LIMIT_MS = 120_000;

/** Runs the server in a new container during `task`, and then stops it as `docker stop` does. */
async function whileServing<Value>(engine: Engine, task: (url: string) => Promise<Value>): Promise<Value> {
  const container = spawn(engine.program, engine.serveArgs(await freePort('127.0.0.1'), FAST_BOTS), {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: SERVE_LIMIT_MS,
  });
  const ended = once(container, 'exit');
  const value = await addressOf(container.stdout)
    .then(task)
    .finally(() => {
      engine.stop();
      return ended;
    });
  assert.equal(container.exitCode, 0, 'The server did not end cleanly on SIGTERM');
  return value;
}

const engine = findEngine();
try {
  engine.build();
  const user = engine.run('id', '-un');
  assert.notEqual(user, 'root', 'The image runs as root');
  engine.run('test', '-w', '/backups');

  const played = await whileServing(engine, playMatch);
  assert.equal(engine.run('stat', '-c', '%U', '/data/tabletop-tanks.sqlite'), user);
  const found = await whileServing(engine, (url) => summaryOf(url, played.code));
  assert.deepEqual([found.phase, found.seq], [played.phase, played.seq]);

  console.log(
    `${engine.program}: Node ${engine.run('node', '--version')}, as ${user}, played ${played.seq} moves, stopped cleanly, and kept them on the volume`,
  );
} finally {
  engine.cleanUp();
}
