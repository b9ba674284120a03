import { say } from '@tabletop-tanks/shared/club/chat';
import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { appoint, remove } from '@tabletop-tanks/shared/club/members';
import { clearTable } from '@tabletop-tanks/shared/club/tables';
import { CHAT } from '@tabletop-tanks/shared/protocol/chat';
import { range } from 'es-toolkit';
import { ClubWorld, DAY, MINUTE } from './support/club-world';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve'];
const clubOf = (size) => ClubWorld.of(...NAMES.slice(0, size));
const seatedIn = async (world) => (await world.view()).matches.map(({ players }) => players);

describe('a table', () => {
  const clear = (world, name, code) =>
    world.as(name, (club, member) => clearTable(world.clubPorts, club, member, code));

  test('is cleared by its host or an organiser, but after the start by none of its players', async () => {
    const world = await clubOf(3);
    const empty = await world.openTable('Ben');
    expect([await clear(world, 'Cy', empty.code), await clear(world, 'Ben', empty.code)]).toEqual([
      'organisers-only',
      undefined,
    ]);
    const { code, players } = await world.table(['Ada', 'Ben']);
    await players[0].ask('setSeat', { seat: 0, kind: 'human' });
    expect([await clear(world, 'Ben', code), await clear(world, 'Ada', code)]).toEqual([
      'organisers-only',
      'own-table',
    ]);
    expect((await world.view()).matches).toMatchObject([{ code }]);
  });

  test('needs a seat for a person, and room in the club', async () => {
    const world = await clubOf(1);
    expect((await world.openTable('Ada', { seats: ['easy', 'easy'] })).refusal).toBe('table-needs-person');
    for (let count = 0; count < CLUB_LIMITS.tables; count++) await world.openTable('Ada');
    expect((await world.openTable('Ada')).refusal).toBe('too-many-tables');
  });

  test('leaves the club if it has not started in an hour', async () => {
    const world = await clubOf(1);
    await world.openTable('Ada');
    await world.wind(60 * MINUTE - 1);
    expect(world.club.matches).toHaveLength(1);
    await world.wind(1);
    expect(world.club.matches).toEqual([]);
  });

  test('that is abandoned is lost by the side to move', async () => {
    const world = await clubOf(2);
    const { code, players } = await world.table(['Ada', 'Ben']);
    for (const player of players) await player.leave();
    await world.wind(7 * DAY + 1);
    expect(world.results).toMatchObject([{ isRuled: true, seats: [{ result: 'lost' }, { result: 'won' }] }]);
    expect(world.recordOf(code).seats[0].ruling).toEqual({ result: 'lost', reason: 'absent' });
  });

  test.each([
    [59, 1],
    [60, 0],
  ])('with a rematch after %i minutes leaves the club %i to track', async (minutes, count) => {
    const world = await clubOf(2);
    const { code, players } = await world.table(['Ada', 'Ben']);
    await world.decide(code, 'Ada');
    await world.wind(minutes * MINUTE);
    for (const player of players) await player.ask('rematch');
    await world.update();
    const rematch = expect.objectContaining({ code: world.recordOf(code).rematchCode });
    expect(world.club.matches).toEqual(Array(count).fill(rematch));
  });
});

describe('a deal', () => {
  test('is made once when two members ask at the same time', async () => {
    const world = await clubOf(5);
    expect(await Promise.all(['Ada', 'Ben'].map((name) => world.deal(name)))).toEqual([
      undefined,
      'too-few-here',
    ]);
    expect((await seatedIn(world)).flat().sort()).toEqual(NAMES);
  });

  test('takes the dealer and those who are connected or asked lately, unless they are playing', async () => {
    const world = await clubOf(5);
    await world.wind(MINUTE);
    await world.join('Flo');
    await world.table(['Di', 'Eve']);
    world.connected = new Set(['Ben', 'Di']);
    await world.deal('Ada');
    expect((await seatedIn(world))[1].sort()).toEqual(['Ada', 'Ben', 'Flo']);
  });

  test('makes teams by rating, which are rated as teams', async () => {
    const world = await clubOf(4);
    await world.beat('Ada', 'Di');
    await world.deal('Ada', { teams: true });
    const [{ code, players }] = (await world.view()).matches;
    expect([players[0], players[2]]).toEqual(['Ada', 'Di']);
    await world.decide(code, 'Ada', 'Di');
    expect(Object.keys((await world.record()).headToHead.Ben).sort()).toEqual(['Ada', 'Di']);
  });
});

describe('the record', () => {
  test('moves ratings with each result, and rates no match with hints or a handicap', async () => {
    const world = await clubOf(2);
    await world.beat('Ada', 'Ben', { hints: true });
    await world.beat('Ada', 'Ben', { options: { handicaps: [{ revivals: 1 }, {}] } });
    expect([world.results.length, (await world.record()).games]).toEqual([2, []]);
    for (const pair of ['Ada Ben', 'Ada Ben', 'Ben Ada']) await world.beat(...pair.split(' '));
    const [{ history, ...ada }] = (await world.record()).games[0].ratings;
    expect(ada).toMatchObject({ player: 'Ada', won: 2, lost: 1, isProvisional: true });
    expect([history[0] > 1500, history[1] > history[0], history[2] < history[1]]).toEqual([true, true, true]);
  });
});

describe('members', () => {
  const rolesIn = ({ club }) => club.members.map(({ name, role }) => `${name} ${role}`);
  const removeAs = (world, name, other) =>
    world.as(name, (club, member) => remove(club, member, other, 'NEW'));
  const appointAs = (world, name, other, role) =>
    world.as(name, (club, member) => appoint(club, member, other, role));

  test('can be removed only by a higher role, which changes the invitation', async () => {
    const world = await clubOf(4);
    await appointAs(world, 'Ada', 'Cy', 'organiser');
    expect([await removeAs(world, 'Cy', 'Ada'), await removeAs(world, 'Ben', 'Di')]).toEqual([
      'owner-only',
      'organisers-only',
    ]);
    await removeAs(world, 'Di', 'Di');
    expect(world.club.code).toBe('CODE');
    await removeAs(world, 'Cy', 'Ben');
    expect((await world.join('Ben', 'CODE')).error.code).toBe('no-such-club');
    await world.join('Ben', 'NEW');
    expect(rolesIn(world)).toEqual(['Ada owner', 'Cy organiser', 'Di left', 'Ben member']);
  });

  test('always include an owner, and the club is deleted with the last of them', async () => {
    const world = await clubOf(3);
    expect(await appointAs(world, 'Ada', 'Ada', 'member')).toBe('club-needs-owner');
    await appointAs(world, 'Ada', 'Cy', 'owner');
    expect(rolesIn(world)).toEqual(['Ada organiser', 'Ben member', 'Cy owner']);
    for (const name of ['Cy', 'Ada']) await removeAs(world, name, name);
    expect(world.owner).toBe('Ben');
    await removeAs(world, 'Ben', 'Ben');
    expect(world.club).toBeNull();
  });

  test('stop at the limit, even when they join at once', async () => {
    const world = await clubOf(1);
    const joins = await Promise.all(
      range(CLUB_LIMITS.members).map((number) => world.join(`Player ${number}`)),
    );
    expect(joins.flatMap(({ error }) => error?.code ?? [])).toEqual(['club-full']);
  });

  test('each have their own limit on chat, which lifts after a while', async () => {
    const world = await clubOf(2);
    const sayAs = async (name) => (await say(world.clubPorts, 'club', name, 'Hello')).error?.code;
    const burst = await Promise.all(range(CHAT.burst + 1).map(() => sayAs('Ada')));
    expect([burst.filter(Boolean), await sayAs('Ben')]).toEqual([['chat-too-fast'], undefined]);
    await world.wind(CHAT.burstSeconds * 1000);
    expect(await sayAs('Ada')).toBeUndefined();
  });
});
