import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { find, Program } from '../../faults/support/programs';

const miniBrowser = () =>
  readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['4.1', '4.0'].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`),
    )
    .find((path) => existsSync(path));

/** WebKitGTK over plain WebDriver. It has no headless mode, so it runs on a virtual display. */
export class WebKit extends Program {
  static programs = ['WebKitWebDriver', 'Xvfb'];
  output = '';

  get errors() {
    return this.output.split('\n').filter((line) => /CONSOLE.* ERROR/.test(line));
  }

  forgetErrors() {
    this.output = '';
  }

  async start() {
    this.screen = spawn(find('Xvfb'), ['-displayfd', '1', '-screen', '0', '1000x800x24', '-nolisten', 'tcp']);
    this.display = `:${String(await once(this.screen.stdout, 'data')).trim()}`;
    await super.start();
    const options = {
      binary: miniBrowser(),
      args: ['--automation', '--enable-write-console-messages-to-stdout=true'],
    };
    const { sessionId } = await this.call('POST', 'session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    this.session = `session/${sessionId}`;
    await this.call('POST', `${this.session}/window/rect`, { width: 900, height: 700 });
  }

  launch() {
    const env = { PATH: process.env.PATH, HOME: this.folder, DISPLAY: this.display, LANG: 'C.UTF-8' };
    const driver = spawn(find('WebKitWebDriver'), [`--port=${this.port}`, '--host=127.0.0.1'], { env });
    for (const stream of [driver.stdout, driver.stderr]) stream.on('data', (text) => (this.output += text));
    return driver;
  }

  async call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${this.port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  goto(url) {
    return this.call('POST', `${this.session}/url`, { url });
  }

  run(expression) {
    return this.call('POST', `${this.session}/execute/sync`, { script: `return ${expression}`, args: [] });
  }

  drag(points) {
    const [start, ...rest] = points.map((point) => ({ type: 'pointerMove', ...point }));
    const actions = [start, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
    return this.call('POST', `${this.session}/actions`, {
      actions: [{ type: 'pointer', id: 'mouse', actions }],
    });
  }

  type(text) {
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.call('POST', `${this.session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  async screenshot() {
    return Buffer.from(await this.call('GET', `${this.session}/screenshot`), 'base64');
  }

  async stop() {
    if (this.session) await this.call('DELETE', this.session);
    await super.stop();
    this.screen?.kill();
  }
}
