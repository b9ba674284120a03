import { hashToken as hashOf } from '@tabletop-tanks/shared/match';
import { newPlayers } from '../support/device';

const textsOf = (things) => things.map(({ text }) => text).sort();

export function testKeptThings(getServer) {
  test('edits of one thing on two devices keep both, also when a request is sent twice', async () => {
    const [phone] = await newPlayers(getServer(), 'Ada');
    const laptop = await phone.pairAnother();
    await phone.keep({ id: 'a', text: 'first' });
    const base = hashOf('first');
    expect(textsOf(await phone.keep({ id: 'a', text: 'phone’s', base }))).toEqual(['phone’s']);
    await laptop.keep({ id: 'a', text: 'laptop’s', base });
    expect(textsOf(await laptop.keep({ id: 'a', text: 'laptop’s', base }))).toEqual(['laptop’s', 'phone’s']);
  });

  test('a deletion does not take an edit that it had not seen', async () => {
    const [ada] = await newPlayers(getServer(), 'Ada');
    await ada.keep({ id: 'a', text: 'edited' });
    expect(await ada.keep({ id: 'a', text: null, base: hashOf('first') })).toHaveLength(1);
    expect(await ada.keep({ id: 'a', text: null, base: hashOf('edited') })).toEqual([]);
  });

  test('past a limit nothing changes', async () => {
    const [ada] = await newPlayers(getServer(), 'Ada');
    const thing = (id, text) => ({ shelf: 'maps', id: String(id), text, base: null });
    const keep = (...changes) => ada.refused('POST', '/me/kept', { changes });
    for (let id = 0; id < 5; id++) await ada.keep(thing(id, 'x'.repeat(400_000)));
    expect(await keep(thing('small', 'x'), thing(5, 'x'.repeat(400_000)))).toEqual([409, 'too-much-kept']);
    const many = Array.from({ length: 996 }, (_, id) => thing(`many-${id}`, 'x'));
    expect(await keep(...many)).toEqual([409, 'too-much-kept']);
    expect(await keep(thing('null', 'a\0b'))).toEqual([400, 'malformed']);
    expect(await ada.keptThings()).toHaveLength(5);
  });
}
