import { hashToken as hashOf } from '@tabletop-tanks/shared/match/secrets';
import { beat, newPlayers } from '../support/device';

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

  test('someone with no match or club has 100 KB, and more once they have either', async () => {
    const [ada, ben, cy] = await newPlayers(getServer(), 'Ada', 'Ben', 'Cy');
    const changes = [{ shelf: 'maps', id: 'more', text: 'x', base: null }];
    for (const player of [ada, ben]) {
      await player.keep({ id: 'a', text: 'x'.repeat(100 * 1024) });
      const { status, body } = await player.request('POST', '/me/kept', { changes });
      expect([status, body.error.message]).toEqual([409, expect.stringMatching(/100 KB.*joining a club/)]);
    }
    await beat(ada, cy);
    await ben.call('POST', '/clubs', { name: 'Club' });
    for (const player of [ada, ben]) expect(await player.keep(...changes)).toHaveLength(2);
  });

  test('what was stored past the limits opens whole, can shrink, and cannot grow', async () => {
    const [ada] = await newPlayers(getServer(), 'Ada');
    const text = 'x'.repeat(2500);
    const rows = Array.from(
      { length: 1200 },
      (_, id) => `('${ada.id}', 'armies', 'a${id}', '${text}', ${id})`,
    );
    await getServer().sql(`INSERT INTO kept (player, shelf, id, text, place) VALUES ${rows.join()}`);
    expect((await ada.keptThings()).map(({ id }) => id)).toEqual(rows.map((_, id) => `a${id}`));
    expect((await ada.get('/me/export')).kept).toHaveLength(1200);
    const base = hashOf(text);
    const changes = [{ shelf: 'armies', id: 'a0', text: `${text}x`, base }];
    expect(await ada.refused('POST', '/me/kept', { changes })).toEqual([409, 'too-much-kept']);
    const left = await ada.keep({ id: 'a0', text: 'Shorter', base }, { id: 'a1', text: null, base });
    expect([left.length, left[0].text]).toEqual([1199, 'Shorter']);
  });

  test('past a limit nothing changes', async () => {
    const [ada, ben] = await newPlayers(getServer(), 'Ada', 'Ben');
    await beat(ada, ben);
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
