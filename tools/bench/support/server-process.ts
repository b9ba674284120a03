import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { PROBE } from './paths.js';

/** A server in a process of its own, on a free loopback port. It ends when the driver does. */
export class ServerProcess {
  #child;
  #exited;

  /** The script must print `localhost:PORT` once it listens. */
  static async start(script, env = {}) {
    const child = fork(script, {
      execArgv: ['--expose-gc', '--import', pathToFileURL(PROBE).href],
      env: { NODE_ENV: 'production', ...env },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    for await (const [output] of on(child.stdout, 'data', { close: ['end'] })) {
      const [, port] = /localhost:(\d+)/.exec(output) ?? [];
      if (port) return new ServerProcess(child, port);
    }
    throw new Error(`${script} ended before it listened`);
  }

  constructor(child, port) {
    this.address = `127.0.0.1:${port}`;
    this.#child = child;
    this.#exited = once(child, 'exit');
    // All that a server prints from here on is a fault.
    child.stdout.pipe(process.stderr, { end: false });
  }

  /** One of the readings in `probe.js`. */
  async read(reading) {
    this.#child.send(reading);
    for await (const [answer] of on(this.#child, 'message', { close: ['exit'] }))
      if (answer.reading === reading) return answer.value;
    throw new Error('The server has ended');
  }

  /** A POST if there is a body. */
  async request(path, body) {
    const response = await fetch(`http://${this.address}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return response.json();
  }

  async kill() {
    this.#child.kill('SIGKILL');
    await this.#exited;
  }
}
