import { batch, signal } from '@preact/signals';

jest.mock('../src/board/playback/motion', () => ({ motionIsWanted: () => true }));
jest.mock('../src/data/storage/preferences', () => ({ animationPace: { peek: () => 'normal' } }));
Object.assign(globalThis, { document: new EventTarget(), reportError: jest.fn() });

const rules = { apply: (count) => count + 1, outcome: () => null };
const cue = { seq: 1, state: 1, entry: { events: [{ type: 'shot' }] } };

async function animatedPlayback() {
  const { Playback } = await import('../src/board/playback/playback');
  return Object.assign(new Playback(rules, { seq: 0, state: 0 }), { animate: async () => {} });
}

afterEach(() => jest.useRealTimers());

test('the camera reacts at once to a director, although entries arrive in a batch of signals', async () => {
  const [playback, spotlight, seen] = [await animatedPlayback(), signal('table'), []];
  spotlight.subscribe((shot) => seen.push(`camera on ${shot}`));
  await new Promise((done) => {
    playback.beforeEntry = async () => {
      spotlight.value = 'tank';
      done(seen.push('waiting for the camera'));
    };
    batch(() => playback.push(cue));
  });
  expect(seen).toEqual(['camera on table', 'camera on tank', 'waiting for the camera']);
});

test('a result stands for a second before its replay winds the board back', async () => {
  const playback = await animatedPlayback();
  jest.useFakeTimers();
  playback.replays = () => true;
  playback.push(cue);
  await jest.advanceTimersByTimeAsync(1000);
  expect([playback.state.value, playback.isSlowMotion.value]).toEqual([1, false]);
  await jest.advanceTimersByTimeAsync(200);
  expect([playback.state.value, playback.isSlowMotion.value]).toEqual([0, true]);
});
