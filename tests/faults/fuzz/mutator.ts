import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { range } from 'es-toolkit';

const NUMBERS = [0, -1, 1, 2, 3, 7, 0.5, -0.001, 1e-300, 33, 999, -999, 65_536, 999_999, 4e9, 2 ** 53, 1e308];
const STRINGS = [
  '',
  ' ',
  '\0',
  '\ud800',
  '\u202e',
  '😀',
  '__proto__',
  'constructor',
  'toString',
  '{a',
  '%',
  '../..',
  "'",
  '1e999',
];
const RUNS = [
  ' ',
  '\n',
  '-',
  '.',
  ',',
  '\t',
  '"',
  '1',
  'a',
  '[',
  '{"a":',
  '!\n',
  '. ',
  '#',
  'hq 1 at b2\n',
  'é',
];
const ODD_BYTES = [0x00, 0x7f, 0x80, 0x91, 0xc1, 0xc7, 0xd4, 0xdb, 0xdc, 0xdd, 0xdf, 0xff];

/** Stands for nesting that is too deep to be built and then serialised. `serialise` spells it out. */
export const DEEP = '<deeply nested>';

const isContainer = (value) => typeof value === 'object' && value !== null;

/** Makes small changes to valid input, so that most mutants get past the first check. The same seed gives the same changes. */
export class Mutator {
  constructor(seed) {
    this.dice = seededDice(seed);
  }

  below(limit) {
    return this.dice.roll(Math.max(1, limit)) - 1;
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  pick(items) {
    return pick(items, this.dice);
  }

  /** Runs one of several functions. */
  either(...choices) {
    return this.pick(choices)();
  }

  size() {
    return this.pick([2, 3, 40, 300, 1900, 14_000]);
  }

  oddString() {
    return this.oneIn(3) ? this.pick(RUNS).repeat(this.size()) : this.pick(STRINGS);
  }

  /** One to three changes, anywhere in a JSON value. */
  value(original) {
    return range(this.pick([1, 1, 1, 2, 3])).reduce(
      (value) => (this.oneIn(2) ? this.changeWithin(value) : this.changeLeaf(value)),
      original,
    );
  }

  /** Every field's name is as likely as any other, however deep or rare it is, so these changes reach the rules. */
  changeLeaf(original) {
    const copy = JSON.parse(JSON.stringify({ root: original }));
    const ownersOf = new Map();
    for (const queue = [copy]; queue.length > 0;) {
      const owner = queue.pop();
      for (const [key, value] of Object.entries(owner)) {
        if (isContainer(value)) queue.push(value);
        else if (ownersOf.has(key)) ownersOf.get(key).push(owner);
        else ownersOf.set(key, [owner]);
      }
    }
    if (ownersOf.size === 0) return this.change(original);
    const [key, owners] = this.pick([...ownersOf]);
    const owner = this.pick(owners);
    // Another value of the same field is valid by itself, and may not fit here.
    owner[key] = this.oneIn(3) ? this.pick(owners)[key] : this.change(owner[key]);
    return copy.root;
  }

  changeWithin(value) {
    const keys = isContainer(value) ? Object.keys(value) : [];
    if (keys.length === 0 || this.oneIn(9)) return this.change(value);
    const key = this.pick(keys);
    const changed = this.changeWithin(value[key]);
    return Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed };
  }

  change(value) {
    if (value === null || value === undefined || this.oneIn(6)) return this.anything();
    if (typeof value === 'boolean') return !value;
    if (typeof value === 'number')
      return this.pick([this.pick(NUMBERS), this.pick(NUMBERS), value + 1, value - 1, -value, value * 10]);
    if (typeof value === 'string') return this.oneIn(2) ? this.text(value) : this.oddString();
    return Array.isArray(value) ? this.changeList(value) : this.changeObject(value);
  }

  anything() {
    return this.pick([null, true, [], {}, [{}], DEEP, this.pick(NUMBERS), this.oddString()]);
  }

  changeList(list) {
    const index = this.below(list.length);
    const item = list[index] ?? {};
    const room = Math.ceil(500_000 / JSON.stringify(item).length);
    return this.either(
      () => list.toSpliced(index, 1),
      () => list.slice(0, index),
      () => list.toReversed(),
      () => list.toSpliced(index, 0, item),
      () => [...list, ...Array(Math.min(this.size(), room)).fill(item)],
      () => Array(this.size()).fill({}),
    );
  }

  changeObject(object) {
    const fields = Object.entries(object);
    return Object.fromEntries(
      this.either(
        () => fields.toSpliced(this.below(fields.length), 1),
        () => [...fields, [this.oddString(), this.anything()]],
        () => fields.map(([key, value]) => [key.toUpperCase(), value]),
      ),
    );
  }

  serialise(value) {
    const [open, close] = this.pick([
      ['[', ']'],
      ['{"a":', '}'],
    ]);
    const depth = this.pick([20, 40, 3000, 10_000]);
    return JSON.stringify(value)
      .replace(`"${DEEP}"`, `${open.repeat(depth)}0${close.repeat(depth)}`)
      .replaceAll(DEEP, '');
  }

  text(text) {
    const [start, from] = [this.below(text.length), this.below(text.length)];
    const lines = text.split('\n');
    const splice = (cut, added) => text.slice(0, start) + added + text.slice(start + cut);
    return this.either(
      () => text.slice(0, start),
      () => splice(1 + this.below(9), ''),
      () => splice(1, text.charAt(from)),
      () => splice(1, this.pick([...'.*%~#@12345,'])),
      () => splice(0, text.slice(from, from + this.below(40))),
      () => splice(this.below(2), this.oddString()),
      () => (lines.length > 1 ? this.changeList(lines).join('\n') : text + text),
    );
  }

  bytes(bytes) {
    const start = this.below(bytes.length);
    const splice = (cut, added) =>
      Buffer.concat([bytes.subarray(0, start), Buffer.from(added), bytes.subarray(start + cut)]);
    return this.either(
      () => bytes.subarray(0, start),
      () => splice(1, [this.below(256)]),
      () => splice(1, [this.pick(ODD_BYTES)]),
      () => splice(0, Buffer.alloc(this.size(), this.pick(ODD_BYTES))),
      () =>
        splice(
          this.below(9),
          range(this.below(40)).map(() => this.below(256)),
        ),
    );
  }
}
