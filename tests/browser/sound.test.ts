import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { Guest } from '../../server/test/support/guest';
import { useServer } from '../../server/test/support/server';
import { describeWithoutWebGl } from './support/browser';
import { button, showsMove } from './support/locate';

const server = useServer();

/** Runs in the page. Renders sounds offline, and measures them in decibels of full scale. */
async function measureSounds() {
  const RATE = 24_000;
  const { Mixer, RECIPES, themeFor } = window.sound;
  let seed = 1;
  Math.random = () => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
  const loudest = (samples) => {
    const window = RATE / 10;
    let [sum, most] = [0, 0];
    for (const [index, sample] of samples.entries())
      most = Math.max(most, (sum += sample ** 2 - (samples[index - window] ?? 0) ** 2));
    return 10 * Math.log10(most / window);
  };
  async function render(start, { seconds = 1.2, isPhone = false } = {}) {
    const context = new OfflineAudioContext(2, RATE * seconds, RATE);
    if (isPhone) {
      const speaker = new BiquadFilterNode(context, { type: 'highpass', frequency: 500 });
      speaker.connect(context.destination);
      Object.defineProperty(context, 'destination', { value: speaker });
    }
    const mixer = new Mixer(context);
    // A compressor starts closed, and takes a moment to open.
    void context.suspend(0.3).then(() => (start(mixer), context.resume()));
    const buffer = await context.startRendering();
    const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
    const peak = Math.max(
      ...[left, right].map((side) => side.reduce((most, x) => Math.max(most, Math.abs(x)))),
    );
    const end = left.findLastIndex((sample) => Math.abs(sample) > 0.003) / RATE - 0.3;
    return { left: loudest(left), right: loudest(right), peak, end };
  }
  const sounds = {};
  for (const name of Object.keys(RECIPES)) {
    const once = (mixer) => mixer.playSound(name);
    sounds[name] = {
      phone: [await render(once, { isPhone: true }), await render(once, { isPhone: true })],
      eight: await render((mixer) => Array.from({ length: 8 }, () => mixer.playSound(name, { pan: -1 }))),
    };
  }
  return {
    sounds,
    right: await render((mixer) => mixer.playSound('shot', { pan: 1 })),
    longEngine: await render((mixer) => mixer.playSound('engine', { seconds: 2 }), { seconds: 3.5 }),
    theme: await render((mixer) => mixer.playVoices(themeFor('ending'), {}), { seconds: 12 }),
  };
}

/** Runs in the page. Counts the tones that start. */
function listen() {
  window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.tones++;
    start.call(this, time);
  };
}

describeWithoutWebGl('sound', (open) => {
  test('every sound is heard on a phone, varies, has a side, and stays under full scale eight at a time', async () => {
    const { outputFiles } = buildSync({
      stdin: {
        contents: ['mixer', 'recipes', 'theme'].map((file) => `export * from './${file}';`).join(''),
        resolveDir: join(process.cwd(), 'client/src/board/sound'),
      },
      bundle: true,
      write: false,
      globalName: 'sound',
    });
    const page = await open('about:blank');
    await page.addScriptTag({ content: outputFiles[0].text });
    const { sounds, right, longEngine, theme } = await page.evaluate(measureSounds);
    const those = (isFaulty) => Object.keys(sounds).filter((name) => isFaulty(sounds[name]));
    expect({
      faint: those(({ phone }) => phone.some(({ left }) => !(left > -36))),
      unvaried: those(({ phone: [one, other] }) => one.peak === other.peak),
      notOnTheLeft: those(({ eight }) => eight.left < eight.right + 6),
      clipped: those(({ eight }) => eight.peak > 0.98),
      nearAKill: those(({ phone }) => phone[0].left > sounds.blast.phone[0].left - 2),
    }).toEqual({ faint: [], unvaried: [], notOnTheLeft: [], clipped: [], nearAKill: ['blast'] });
    expect(right.right).toBeGreaterThan(right.left + 6);
    expect(longEngine.end).toBeCloseTo(2.2, 0);
    expect([theme.left > -20, theme.peak < 0.7, theme.end < 11]).toEqual([true, true, true]);
  });

  test('a television asks for a tap, and then plays the theme in its lobby and at the ending', async () => {
    const { code } = await server.createMatch();
    const tv = await open('about:blank');
    await tv.addInitScript(listen);
    await tv.addInitScript(() => {
      // The test browser allows sound without a tap, which people's browsers do not.
      window.AudioContext = class extends AudioContext {
        get state() {
          return this.isAllowed ? super.state : 'suspended';
        }
        async resume() {
          this.isAllowed ||= window.event?.type === 'click';
          await super.resume();
          this.dispatchEvent(new Event('statechange'));
        }
      };
    });
    const takeTones = () => tv.evaluate(() => [window.tones, (window.tones = 0)][0]);
    const hearsTheme = () => tv.waitForFunction(() => window.tones > 10);
    await tv.goto(`${server.url}/tv/${code}`);
    await tv.getByRole('heading', { name: 'Scan to play' }).waitFor();
    expect(await takeTones()).toBe(0);
    await button(tv, 'Turn on sound').click();
    await hearsTheme();
    await button(tv, 'Turn on sound').waitFor({ state: 'detached' });

    const [ada] = [await Guest.sit(server, code, 'Ada'), await Guest.sit(server, code, 'Ben')];
    await showsMove(tv, 0);
    await tv.mouse.move(9, 9);
    await tv.getByLabel('Music').fill('0');
    await takeTones();
    ada.send('resign', { seat: 0 });
    await showsMove(tv, 1);
    expect(await takeTones()).toBe(0);
    await tv.getByLabel('Music').fill('50');
    await hearsTheme();
  });
});
