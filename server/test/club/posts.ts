import { CHAT } from '@tabletop-tanks/shared/protocol/chat';
import { Club } from '../support/club';

export function testPosts(getServer) {
  test('chat keeps lines in order and as they were written, within its limits', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben');
    const say = (text, member) => club.refused('POST', '/chat', { text }, member);
    expect((await say('x'.repeat(CHAT.maxLength + 1)))[0]).toBe(400);
    for (let line = 0; line < CHAT.burst; line++) await say(`<b>${line}</b>`);
    expect([await say('More'), await say('Mine', club.members[1])]).toEqual([
      [429, 'chat-too-fast'],
      [204, undefined],
    ]);
    const lines = await club.get('/chat');
    expect([lines[0], lines.at(-1)]).toMatchObject([
      { number: 1, text: '<b>0</b>', player: club.owner.id },
      { number: CHAT.burst + 1, text: 'Mine' },
    ]);
  });

  test('a thing is shelved once, and comes off for its owner or an organiser', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [, ben, cy] = club.members;
    const thing = { shelf: 'maps', name: 'Ponds', text: '{"game":"table-tank"}' };
    const [{ id }] = [
      await club.call('POST', '/shelf', thing, ben),
      await club.call('POST', '/shelf', thing, cy),
    ];
    expect(await club.get('/shelf')).toEqual([{ id, player: ben.id, shelf: 'maps', name: 'Ponds' }]);
    expect(await cy.get(club.path(`/shelf/${id}`))).toMatchObject(thing);
    expect(await club.refused('DELETE', `/shelf/${id}`, undefined, cy)).toEqual([403, 'organisers-only']);
    await club.call('DELETE', `/shelf/${id}`);
    expect(await club.refused('GET', `/shelf/${id}`)).toEqual([404, 'no-such-thing']);
  });
}
