import { buzz, suppressBuzz } from '../src/board/sound/buzz';
import { wantsBuzz, wantsQuiet } from '../src/data/storage/preferences';

jest.mock('../src/data/storage/preferences', () => ({ wantsBuzz: {}, wantsQuiet: {} }));

/** The milliseconds that a device vibrates for on an occasion. */
function buzzOn(
  occasion,
  { isWanted = true, isQuiet = false, isPhone = true, isTouched = true, hasMotor = true } = {},
) {
  let milliseconds = 0;
  const vibrate = (pattern) => (milliseconds = pattern.reduce((sum, part) => sum + part));
  const navigator = { userActivation: { hasBeenActive: isTouched }, ...(hasMotor && { vibrate }) };
  Object.defineProperty(globalThis, 'navigator', { value: navigator, configurable: true });
  globalThis.matchMedia = () => ({ matches: isPhone });
  wantsBuzz.peek = () => isWanted;
  wantsQuiet.peek = () => isQuiet;
  buzz(occasion);
  return milliseconds;
}

test('a phone buzzes at its turn, and longer the harder the hit, but not for a drive or a miss', () => {
  const [turn, hit, wound, kill] = ['turn', 'hit', 'wound', 'blast'].map((occasion) => buzzOn(occasion));
  expect([turn > 0, hit > 0, wound > hit, kill > wound]).toEqual([true, true, true, true]);
  expect([buzzOn('engine'), buzzOn('miss')]).toEqual([0, 0]);
});

test.each([
  { isWanted: false },
  { isQuiet: true },
  { isPhone: false },
  { isTouched: false },
  { hasMotor: false },
])('nothing buzzes with %j', (device) => expect(buzzOn('blast', device)).toBe(0));

test('nothing buzzes while a big screen is open', () => {
  const close = suppressBuzz();
  expect(buzzOn('blast')).toBe(0);
  close();
  expect(buzzOn('blast')).toBeGreaterThan(0);
});
