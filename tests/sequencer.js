import JestSequencer from '@jest/test-sequencer';

/** With no timings cached, as in CI, Jest starts small files last. These would then run on alone, beside an idle core. */
const SMALL_BUT_SLOW = /\b(normal|contract|access|connections|large|sqlite|hard-bots)\.test\.ts$/;

export default class Sequencer extends JestSequencer {
  sort(tests) {
    const isSlow = ({ path }) => SMALL_BUT_SLOW.test(path);
    return super.sort(tests).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}
