// Installs the package into empty folders, from a tarball and from git, and has each play a match between bots.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { CreatedMatch, MatchSummary } from '@tabletop-tanks/shared';

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function addressOf(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const port = /localhost:(\d+)/.exec(line)?.[1];
    if (port) return `http://127.0.0.1:${port}`;
  }
  throw new Error('The server did not start');
}

async function playMatch(url: string): Promise<number> {
  const page = await (await fetch(url)).text();
  const script = /src="([^"]+\.js)"/.exec(page)?.[1];
  if (!script || !(await fetch(new URL(script, url))).ok) throw new Error('The client is missing');
  const body = JSON.stringify({ game: 'table-tank', seats: ['normal', 'easy'] });
  const created = await fetch(`${url}/api/matches`, { method: 'POST', body });
  const { code } = (await created.json()) as CreatedMatch;
  for (;;) {
    const { phase, seq } = (await (await fetch(`${url}/api/matches/${code}`)).json()) as MatchSummary;
    if (phase === 'finished') return seq;
    await delay(100);
  }
}

async function check(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  const env = { ...process.env, HOST: '127.0.0.1', PORT: '0', BOT_PACE_MS: '0', SWEEP_SECONDS: '0.1' };
  const server = spawn(join(folder, 'node_modules/.bin/tabletop-tanks'), {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
  });
  const ended = once(server, 'exit');
  try {
    console.log(`${source}: played a match of ${await playMatch(await addressOf(server.stdout))} moves`);
  } finally {
    server.kill();
    await ended;
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'tabletop-tanks-'));
try {
  const tarball = npm('.', 'pack', '--silent', '--pack-destination', scratch).trim().replace(/^.*\n/s, '');
  await check(join(scratch, 'from-tarball'), join(scratch, tarball));
  await check(join(scratch, 'from-git'), `git+${pathToFileURL('.').href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
