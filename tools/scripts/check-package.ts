// Installs the package into empty folders, from a tarball and from git, and has each play a match between bots.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addressOf, FAST_BOTS, playMatch } from './smoke-test';

// On Windows, `npm` and a package's commands are scripts that only a shell can start.
const IS_WINDOWS = process.platform === 'win32';
const NPM_CLI = process.env.npm_execpath;
if (!NPM_CLI) throw new Error('Start this with: npm run check:package');

const npm = (cwd: string, ...args: string[]) =>
  execFileSync(process.execPath, [NPM_CLI, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

async function check(folder: string, source: string, ...flags: string[]): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', '--loglevel=error', ...flags, source);
  const env = { ...process.env, HOST: '127.0.0.1', PORT: '0', ...FAST_BOTS };
  const [command, args] = IS_WINDOWS
    ? [process.execPath, ['node_modules/tabletop-tanks/dist/server/cli.js']]
    : [join(folder, 'node_modules/.bin/tabletop-tanks'), []];
  const server = spawn(command, args, {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
  });
  const ended = once(server, 'exit');
  try {
    const { seq } = await playMatch(await addressOf(server.stdout));
    console.log(`${source}: played a match of ${seq} moves`);
  } finally {
    server.kill();
    await ended;
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'tabletop-tanks-'));
try {
  const tarball = npm('.', 'pack', '--silent', '--pack-destination', scratch).trim().replace(/^.*\n/s, '');
  await check(join(scratch, 'from-tarball'), join(scratch, tarball));
  await check(join(scratch, 'from-git'), `git+${pathToFileURL('.').href}`, '--allow-git=root');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
