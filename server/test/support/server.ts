// The tools use this file too, so it has types.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { CreatedMatch, CreateMatchRequest } from '@tabletop-tanks/shared/protocol/http';
import Database from 'libsql';
import { until } from './wait';

declare const beforeAll: (hook: () => Promise<void>) => void;
declare const afterAll: typeof beforeAll;

interface RequestOptions {
  body?: object | string;
  headers?: Record<string, string>;
  method?: string;
}

const CLI = resolve('dist/server/cli.js');

const TEST_SETTINGS = {
  HOST: '127.0.0.1',
  BACKUP_DIR: 'off',
  BOT_PACE_MS: '0',
  SWEEP_SECONDS: '0.1',
  CREATES_PER_MINUTE: '10000',
  JOINS_PER_MINUTE: '100000',
  MISSES_PER_MINUTE: '10000',
  MESSAGES_PER_SECOND: '10000',
};

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'tabletop-tanks-'));

export function runCli(args: string[], env = {}, timeout = 200_000) {
  return spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    env: { PATH: process.env.PATH, ...env },
    timeout,
  });
}

/** The built server in a process of its own, on a free port, with a new database. */
export class TestServer {
  dataDir = temporaryFolder();
  port = 0;
  output = '';
  process!: ChildProcessWithoutNullStreams;

  constructor(
    public settings: NodeJS.ProcessEnv,
    public cli = CLI,
  ) {}

  static async start(settings = {}, cli = CLI) {
    const server = new TestServer(settings, cli);
    await server.start();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get isRunning() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  /** Starts the server. After a kill, it reuses the same port and database. */
  async start() {
    const env = {
      PATH: process.env.PATH,
      NODE_ENV: 'production',
      ...TEST_SETTINGS,
      PORT: String(this.port),
      DATA_DIR: this.dataDir,
      ...this.settings,
    };
    const from = this.output.length;
    this.process = spawn(process.execPath, [this.cli], { env });
    for (const stream of [this.process.stdout, this.process.stderr])
      stream.on('data', (chunk: Buffer) => (this.output += chunk));
    const [, port] = await until(() => {
      if (!this.isRunning) throw new Error(`The server ended:\n${this.output}`);
      return /localhost:(\d+)/.exec(this.output.slice(from));
    }, 'the server to start');
    this.port = Number(port);
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (!this.isRunning) return;
    this.process.kill(signal);
    await once(this.process, 'exit');
  }

  async stop() {
    await this.kill();
    try {
      rmSync(this.dataDir, { recursive: true, force: true });
    } catch (error) {
      // Windows cannot delete an open file, and libsql keeps one open after `sql` until its statements are collected.
      if (process.platform !== 'win32') throw error;
    }
  }

  async request(
    path: string,
    { body, headers, method = body === undefined ? 'GET' : 'POST' }: RequestOptions = {},
  ) {
    const response = await fetch(this.url + path, {
      method,
      headers: { 'Content-Type': 'application/json', Connection: 'close', ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? (JSON.parse(text) as unknown) : null,
    };
  }

  async get(path: string) {
    return (await this.request(path)).body;
  }

  /** `seed` replaces the server's random seed for the match, so that the dice are the same in every run. */
  async createMatch({ seed = '07', ...request }: Partial<CreateMatchRequest> & { seed?: string } = {}) {
    const { status, body, text } = await this.request('/api/matches', {
      body: { game: 'table-tank', seats: ['human', 'human'], ...request },
    });
    if (status !== 201) throw new Error(`Creating a match failed: ${text}`);
    const created = body as CreatedMatch;
    this.fixSeed(created.code, seed);
    return created;
  }

  fixSeed(code: string, seed: string) {
    this.sql(
      `UPDATE matches SET seed = '${seed.padStart(64, '5')}' WHERE code = '${code}' AND phase = 'lobby'`,
    );
  }

  openDatabase() {
    const database = new Database(join(this.dataDir, 'tabletop-tanks.sqlite'));
    database.exec('PRAGMA busy_timeout = 5000');
    return database;
  }

  sql(statement: string) {
    const database = this.openDatabase();
    try {
      return statement.startsWith('SELECT') ? database.prepare(statement).all() : database.exec(statement);
    } finally {
      database.close();
    }
  }
}

/** Starts a server for the tests of one file or block, and stops it after them. */
export function useServer(settings = {}) {
  const server = new TestServer(settings, CLI);
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  return server;
}
