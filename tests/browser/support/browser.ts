import { chromePath, launchChrome, NO_WEBGL } from './chrome';

const NO_BROWSER =
  'BROWSER TESTS SKIPPED: no Chrome or Chromium was found. Install one (apt-get install chromium), or set CHROME_PATH.';

/** Like `describe`, for tests that need a browser. The body gets a function that opens a page on a new device. */
export function describeInBrowser(title, body, args = [], browserKind = {}) {
  if (!chromePath) {
    process.stderr.write(`\n${'!'.repeat(80)}\n${NO_BROWSER}\n${'!'.repeat(80)}\n`);
    (process.env.CI ? test : test.skip)(title, () => {
      throw new Error(NO_BROWSER);
    });
    return;
  }
  describe(title, () => {
    let browser;
    let faults = [];
    beforeAll(async () => (browser = await launchChrome(args, browserKind)));
    afterAll(() => browser.close());
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      const seen = faults;
      faults = [];
      expect(seen).toEqual([]);
    });
    body(async (url, device = {}) => {
      const context = await browser.newContext({
        viewport: { width: 900, height: 640 },
        reducedMotion: 'reduce',
        // Block service workers: each would cache the whole site, and Playwright cannot intercept their requests.
        serviceWorkers: browserKind.isWhole ? 'allow' : 'block',
        ...device,
        // These tests do not check the picture, so draw it at the lowest resolution.
        ...(args === NO_WEBGL && { deviceScaleFactor: 1 }),
      });
      context.setDefaultTimeout(60_000);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
      );
      // Fix the page's nonce, its only random input to the dice, so that rolls are the same in every run.
      await context.addInitScript(() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
          const bytes = new Uint8Array(data);
          // Find the nonce in the msgpack message: a 32-byte string somewhere after the field names.
          const at = String.fromCharCode(...bytes).search(/(?<=nonce.*\xd9 )[0-9a-f]{32}/s);
          send.call(this, at < 0 ? data : bytes.fill(0x61, at, at + 32));
        };
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
  });
}

/** For tests that do not look at the picture. */
export function describeWithoutWebGl(title, body) {
  describeInBrowser(title, body, NO_WEBGL);
}

/** For tests that need full Chrome instead of the headless shell, such as installing the site. */
export function describeInWholeBrowser(title, body) {
  describeInBrowser(title, body, NO_WEBGL, { isWhole: true });
}
