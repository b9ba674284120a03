import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { Club } from '../support/club';
import { Device } from '../support/device';
import { until } from '../support/wait';

const rolesIn = async (club, member = club.owner) =>
  (await member.get(club.path())).members.map(({ name, role }) => `${name} ${role}`);

export function testMembers(getServer) {
  test('joining twice, or with the code as people type it, makes one member', async () => {
    const club = await Club.of(getServer(), 'Ada');
    const ben = await Device.ofNewPlayer(getServer(), 'Ben');
    const typed = club.code.toLowerCase().replace(/.../, '$&-');
    await Promise.all(
      [club.code, club.code, typed].map((code) => ben.call('POST', `/clubs/${code}/members`)),
    );
    expect(await club.get()).toMatchObject({
      name: 'Thursday Tanks',
      members: [
        { id: club.owner.id, name: 'Ada', role: 'owner' },
        { id: ben.id, name: 'Ben', role: 'member', isHere: true },
      ],
    });
    expect(await ben.get('/me/clubs')).toEqual([{ code: club.code, name: 'Thursday Tanks', matches: [] }]);
  });

  test('a new invitation shuts newcomers out of the old one, and no member', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben');
    const cy = await Device.ofNewPlayer(getServer(), 'Cy');
    const { code } = await club.call('POST', '/invitation');
    expect(await club.refused('POST', '/members', undefined, cy)).toEqual([404, 'no-such-club']);
    expect(await club.refused('GET', '/invitation', undefined, cy)).toEqual([404, 'no-such-club']);
    expect((await club.members[1].get(club.path())).code).toBe(code);
    await cy.call('POST', `/clubs/${code}/members`);
  });

  test('removing someone changes the invitation, and leaving does not', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [, ben, cy] = club.members;
    await club.call('DELETE', `/members/${cy.id}`, undefined, cy);
    await club.call('POST', '/members', undefined, cy);
    await club.call('DELETE', `/members/${ben.id}`);
    for (const newcomer of [ben, await Device.ofNewPlayer(getServer(), 'Ben again')])
      expect(await club.refused('POST', '/members', undefined, newcomer)).toEqual([404, 'no-such-club']);
    club.code = (await cy.get(club.path())).code;
    expect(await club.refused('GET', '', undefined, ben)).toEqual([403, 'not-a-member']);
    await club.call('POST', '/members', undefined, ben);
    expect(await rolesIn(club)).toEqual(['Ada owner', 'Cy member', 'Ben member']);
  });

  test('an organiser shares the running of it, but cannot remove the owner', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [ada, ben, cy] = club.members;
    await club.call('PATCH', `/members/${cy.id}`, { role: 'organiser' });
    await club.call('PATCH', '', { name: 'Fridays' }, cy);
    expect(await club.refused('DELETE', `/members/${ada.id}`, undefined, cy)).toEqual([403, 'owner-only']);
    expect(await club.refused('PATCH', `/members/${ada.id}`, { role: 'member' })).toEqual([
      400,
      'club-needs-owner',
    ]);
    await club.call('PATCH', `/members/${ben.id}`, { role: 'owner' });
    expect([(await club.get()).name, await rolesIn(club)]).toEqual([
      'Fridays',
      ['Ada organiser', 'Ben owner', 'Cy organiser'],
    ]);
  });

  test('a club passes on when its owner is deleted, and goes with its last member', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [ada, ben, cy] = club.members;
    await club.call('PATCH', `/members/${cy.id}`, { role: 'organiser' });
    await ada.call('DELETE', '/me');
    await until(async () => (await rolesIn(club, ben)).join() === 'Ben member,Cy owner');
    await club.call('DELETE', `/members/${cy.id}`, undefined, cy);
    await ben.call('DELETE', '/me');
    await until(async () => (await club.refused('GET', '/invitation', undefined, cy))[0] === 404);
  });

  test('deleting a player takes their name, lines and things, and withdraws them', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Troll');
    const [ada, , troll] = club.members;
    await club.beat(troll, ada);
    await club.call('POST', '/chat', { text: 'Rude words' }, troll);
    await club.call('POST', '/shelf', { shelf: 'armies', name: 'Rude army', text: '{}' }, troll);
    const id = await club.start('league');
    expect((await troll.get('/me/export')).clubs).toMatchObject([
      { name: 'Thursday Tanks', chat: [{ text: 'Rude words' }], shelf: [{ name: 'Rude army' }] },
    ]);
    await troll.call('DELETE', '/me');
    await until(async () => (await club.event(id)).entrants[2].hasWithdrawn);
    expect((await club.playOut(id)).champion).toBe(ada.id);
    for (const path of ['', '/chat', '/shelf', '/results', '/ratings.csv', `/events/${id}/standings.csv`])
      expect((await ada.request('GET', club.path(path))).text).not.toMatch(/Troll|Rude/);
  });

  test('a member who pairs with another player keeps their place, seat and rating', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy');
    const [ada, ben] = club.members;
    await club.beat(ben, ada);
    const id = await club.start('knockout');
    const laptop = await Device.ofNewPlayer(getServer(), 'Benjamin');
    const { code } = await laptop.call('POST', '/me/pairings');
    ben.id = (await ben.call('POST', '/pairings', { code })).id;
    expect((await club.get('/record')).games[0].ratings[0]).toMatchObject({ player: laptop.id, won: 1 });
    const { standings } = await club.playOut(id);
    expect(standings[1]).toMatchObject({ player: laptop.id, won: 1, lost: 1 });
  });

  test('deleting a club takes the matches that nobody has started, and leaves the rest', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Ben', 'Cy', 'Di');
    const [begun, waiting] = (await club.event(await club.start('knockout'))).matches;
    await club.attend(begun.code);
    await club.call('DELETE', '');
    expect(await club.refused('GET', '')).toEqual([404, 'no-such-club']);
    expect((await club.owner.get(`/matches/${begun.code}`)).phase).toBe('playing');
    expect(await club.owner.refused('GET', `/matches/${waiting.code}`)).toEqual([404, 'no-such-match']);
  });

  test('a player has a limit of clubs', async () => {
    const club = await Club.of(getServer(), 'Ada');
    for (let count = 1; count < CLUB_LIMITS.clubsOfPlayer; count++)
      await club.owner.call('POST', '/clubs', { name: 'More' });
    expect(await club.owner.refused('POST', '/clubs', { name: 'More' })).toEqual([409, 'too-many-clubs']);
  });
}
