import * as z from 'zod';
import { Area } from '../src/data/storage/area';
import { StoredList } from '../src/data/storage/list';
import { Slot } from '../src/data/storage/slot';

function areaWith(stored) {
  const texts = new Map(Object.entries(stored).map(([key, text]) => [`tabletop-tanks:${key}`, text]));
  const storage = {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  };
  return new Area(() => storage);
}

const envelope = (version, value) => JSON.stringify({ version, value });
const migrations = [(count) => ({ count }), ({ count }) => ({ count, unit: 'tanks' })];
const schema = z.object({ count: z.number(), unit: z.string() });

test.each([
  [1, 5, 'tanks'],
  [2, { count: 5 }, 'tanks'],
  [3, { count: 5, unit: 'maps' }, 'maps'],
])('a value of version %i goes through the migrations that it lacks', (version, value, unit) => {
  const area = areaWith({ thing: envelope(version, value) });
  const slot = new Slot('thing', schema, { area, migrations });
  expect(slot.value).toEqual({ count: 5, unit });
  slot.write({ count: 6, unit });
  expect(area.get('thing')).toBe(envelope(3, { count: 6, unit }));
});

test.each([envelope(2, 'newer'), envelope(1, 42), '{"version":1,"val', 'null', '"bare"'])(
  '%s is neither read nor overwritten, and what is written is still kept',
  (text) => {
    const area = areaWith({ name: text });
    const slot = new Slot('name', z.string(), { area });
    expect([slot.value, slot.hasUnreadable]).toEqual([null, true]);
    slot.write('Ada');
    slot.write('Ben');
    expect([slot.value, area.get('name'), area.get('name~2')]).toEqual(['Ben', text, null]);
    slot.clear();
    expect([slot.value, area.get('name')]).toEqual([null, text]);
  },
);

test('a newer version finds both its own list and what an older one kept beside it', () => {
  const area = areaWith({ list: envelope(2, ['B']) });
  new StoredList('list', z.string(), { area }).update((items) => [...items, 'a']);
  const upperCase = (items) => items.map((item) => item.toUpperCase());
  new StoredList('list', z.string(), { area, migrations: [upperCase] }).update((items) => [...items, 'C']);
  expect([area.get('list'), area.get('list~1')]).toEqual([envelope(2, ['A', 'B', 'C']), null]);
});
