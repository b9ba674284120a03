import { launch } from 'puppeteer-core';
import { find } from '../../faults/support/programs';

export class Firefox {
  static programs = [find('firefox') ? 'firefox' : 'firefox-esr'];
  errors = [];

  async start() {
    this.browser = await launch({
      browser: 'firefox',
      executablePath: find(Firefox.programs[0]),
      defaultViewport: { width: 900, height: 640 },
    });
    this.page = await this.browser.newPage();
    this.page.on('pageerror', (error) => this.errors.push(String(error)));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    // Firefox does not report Content Security Policy violations to the driver, so log them as errors.
    await this.page.evaluateOnNewDocument(
      `addEventListener('securitypolicyviolation', (event) => console.error('Blocked', event.blockedURI))`,
    );
  }

  forgetErrors() {
    this.errors = [];
  }

  goto(url) {
    return this.page.goto(url);
  }

  run(expression) {
    return this.page.evaluate(expression);
  }

  async drag([start, ...rest]) {
    const { mouse } = this.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y, { steps: 3 });
    await mouse.up();
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async screenshot() {
    return Buffer.from(await this.page.screenshot());
  }

  stop() {
    return this.browser?.close();
  }
}
