// PostgreSQL, Redis and Caddy, each started on a free loopback port for one test file.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import pg from 'pg';
import { freePort as freePortOn } from '../../../server/src/cli/node-port';
import { temporaryFolder } from '../../../server/test/support/server';
import { until } from '../../../server/test/support/wait';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const folders = [
  ...(process.env.PATH ?? '').split(delimiter),
  '/usr/sbin',
  // Where `.ci/run` installs it.
  join(homedir(), '.cache/tabletop-tanks/traefik/bin'),
  ...(existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
    : []),
];
export const find = (name) => folders.map((folder) => join(folder, name)).find((path) => existsSync(path));

/** `npm run test:faults` runs the long versions. */
export const IS_FULL = process.env.FAULTS === 'full';

/** Like `describe`, for tests that need these programs. Without them it skips loudly, and under CI it fails. */
export function describeWith(programs, title, body) {
  const missing = programs.filter((name) => !find(name));
  if (missing.length === 0) return describe(title, body);
  const notice = `SKIPPED “${title}”: ${missing.join(', ')} not found. Install with: apt-get install postgresql redis-server caddy nginx pgbouncer openssl gcc libc6-dev firefox-esr webkit2gtk-driver xvfb. For Traefik, see .ci/run`;
  process.stderr.write(`\n${'!'.repeat(80)}\n${notice}\n${'!'.repeat(80)}\n`);
  (process.env.CI ? test : test.skip)(title, () => {
    throw new Error(notice);
  });
}

export const freePort = () => freePortOn('127.0.0.1');

function isListening(port) {
  return new Promise((answer) => {
    const socket = connect(port, '127.0.0.1', () => answer(Boolean(socket.destroy()))).on('error', () =>
      answer(false),
    );
  });
}

export class Program {
  folder = temporaryFolder();
  killSignal = 'SIGKILL';

  async start() {
    this.port ??= await freePort();
    this.process = this.launch();
    await until(() => this.isReady(), `${this.constructor.name} to start`);
    return this;
  }

  /** For programs that refuse to run as root: gives the folder to an unprivileged user, and returns spawn options. */
  ownerOptions() {
    const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
    if (user.uid) chownSync(this.folder, user.uid, user.gid);
    return { ...user, cwd: this.folder, stdio: 'ignore' };
  }

  isReady() {
    return isListening(this.port);
  }

  async kill() {
    if (!this.process || this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill(this.killSignal);
    await once(this.process, 'exit');
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export class Postgres extends Program {
  /** An immediate shutdown, which leaves the database to recover as from a crash. */
  killSignal = 'SIGQUIT';
  databases = 0;

  launch() {
    const options = this.ownerOptions();
    if (!this.process) {
      execFileSync(
        find('initdb'),
        ['-D', 'data', '-U', 'tanks', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
        options,
      );
    }
    return spawn(
      find('postgres'),
      ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-k', '', ...this.moreArguments()],
      options,
    );
  }

  moreArguments() {
    return [];
  }

  isReady() {
    return this.query('SELECT 1').catch(() => false);
  }

  url(database = 'postgres') {
    return `postgres://tanks@127.0.0.1:${this.port}/${database}`;
  }

  async connect(url = this.url()) {
    const client = new pg.Client(url).on('error', () => undefined);
    await client.connect();
    return client;
  }

  async query(statement, url) {
    const client = await this.connect(url);
    try {
      return (await client.query(statement)).rows;
    } finally {
      await client.end();
    }
  }

  /** Creates an empty database, and returns its URL. */
  async newDatabase() {
    const name = `tanks_${++this.databases}`;
    await this.query(`CREATE DATABASE ${name}`);
    return this.url(name);
  }
}

export class Redis extends Program {
  get url() {
    return `redis://127.0.0.1:${this.port}`;
  }

  launch() {
    return spawn(find('redis-server'), ['--bind', '127.0.0.1', '--port', String(this.port), '--save', ''], {
      cwd: this.folder,
      stdio: 'ignore',
    });
  }
}

/** Runs one of the configurations that ship in `deploy/`. */
export class Caddy extends Program {
  constructor(
    public config,
    public settings,
  ) {
    super();
  }

  launch() {
    const env = {
      HOME: this.folder,
      SITE_ADDRESS: `http://:${this.port}`,
      BIND_ADDRESS: '127.0.0.1',
      ...this.settings,
    };
    return spawn(
      find('caddy'),
      ['run', '--adapter', 'caddyfile', '--config', resolve('deploy', this.config)],
      { env, cwd: this.folder, stdio: 'ignore' },
    );
  }
}
