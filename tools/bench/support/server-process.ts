import { fork, type ChildProcess } from 'node:child_process';
import { on, once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { PROBE } from './paths';
import type { Answer, Reading } from './probe';

/** A server in its own process, on a free loopback port. It exits when the benchmark does. */
export class ServerProcess {
  readonly address: string;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;

  /** The script must print `localhost:PORT` once it listens. */
  static async start(script: string, env: NodeJS.ProcessEnv = {}): Promise<ServerProcess> {
    const child = fork(script, {
      execArgv: ['--expose-gc', '--import', pathToFileURL(PROBE).href],
      env: { NODE_ENV: 'production', ...env },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    if (!child.stdout) throw new Error(`${script} did not start`);
    const chunks = on(child.stdout, 'data', { close: ['end'] }) as AsyncIterable<[Buffer]>;
    for await (const [output] of chunks) {
      const [, port] = /localhost:(\d+)/.exec(String(output)) ?? [];
      if (port) return new ServerProcess(child, port);
    }
    throw new Error(`${script} ended before it listened`);
  }

  private constructor(child: ChildProcess, port: string) {
    this.address = `127.0.0.1:${port}`;
    this.#child = child;
    this.#exited = once(child, 'exit');
    // After startup a server prints only errors, so forward its output to stderr.
    child.stdout?.pipe(process.stderr, { end: false });
  }

  async read(reading: Reading): Promise<number> {
    this.#child.send(reading);
    const answers = on(this.#child, 'message', { close: ['exit'] }) as AsyncIterable<[Answer]>;
    for await (const [answer] of answers) if (answer.reading === reading) return answer.value;
    throw new Error('The server has ended');
  }

  /** A POST if there is a body. */
  async request(path: string, body?: object, token?: string): Promise<unknown> {
    const response = await fetch(`http://${this.address}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return response.status === 204 ? null : response.json();
  }

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#exited;
  }
}
