import { ok } from '@tabletop-tanks/shared/basics/result';
import { changeClub, updateClub } from '@tabletop-tanks/shared/club/change';
import { actOnEvent } from '@tabletop-tanks/shared/club/events';
import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { remove } from '@tabletop-tanks/shared/club/members';
import { ClubWorld, DAY, MINUTE } from './support/club-world';

const three = () => ClubWorld.of('Ada', 'Ben', 'Cy');
const codesIn = ({ event }) => event.matches.map(({ code }) => code);
const resultsIn = ({ seats }) => seats.map(({ player, result }) => `${player} ${result}`);

describe('a club event', () => {
  test('goes from its start to a champion, with one match and one result for each pairing', async () => {
    const world = await ClubWorld.of('Ada', 'Ben', 'Cy', 'Di', 'Eve');
    await world.start('knockout');
    expect(world.event.matches).toEqual([
      { code: expect.any(String), round: 1, players: ['Di', 'Eve'] },
      { code: null, round: 2, players: ['Ada'] },
      { code: expect.any(String), round: 2, players: ['Ben', 'Cy'] },
      { code: null, round: 3, players: [] },
    ]);
    await world.playOut();
    expect(world.event).toMatchObject({ phase: 'finished', champion: 'Ada' });
    for (const stored of [world.results, world.store.records])
      expect(stored.map(({ code }) => code).sort()).toEqual(codesIn(world).sort());
    expect(world.errors).toEqual([]);
  });

  test('alternates the first move in a best of three', async () => {
    const world = await three();
    await world.start('knockout', { bestOf: 3 });
    const starters = [];
    for (const leg of [0, 1]) {
      const { code, players } = world.event.matches[leg];
      await world.attend(code);
      starters.push(players[world.recordOf(code).toAct[0]]);
      await world.decide(code, 'Cy');
    }
    expect(starters).toEqual(['Ben', 'Cy']);
    expect(world.event.pairings[1].decision).toEqual({ verdict: 1, reason: 'played' });
  });

  test('plays the next game in each round of a rotation', async () => {
    const world = await three();
    await world.start('league', { game: 'rotation', preset: 'standard' });
    const played = [];
    for (const pairing of [0, 1, 2]) {
      played.push((await world.view()).matches[0].game);
      await world.act({ type: 'rule', pairing, verdict: 0 });
    }
    expect(played.toSorted()).toEqual(['pencil-battle', 'table-tank', 'tank-wars']);
  });

  test('lets a member enter and withdraw, but not do either for another', async () => {
    const world = await three();
    await world.start('league');
    expect(await world.act({ type: 'enter', player: 'Di' })).toBe('no-such-member');
    await world.join('Di');
    await world.act({ type: 'enter', player: 'Di' }, 'Di');
    expect(await world.act({ type: 'withdraw', player: 'Ben' }, 'Di')).toBe('organisers-only');
    await world.act({ type: 'withdraw', player: 'Ben' }, 'Ben');
    await world.playOut();
    expect(world.event.standings.map(({ player, points }) => `${player} ${points}`)).toEqual([
      'Ada 6',
      'Cy 4',
      'Di 2',
      'Ben 0',
    ]);
  });

  test('has a substitute bot play its match, which is not rated', async () => {
    const world = await three();
    await world.start('knockout');
    await world.act({ type: 'substitute', entrant: 2, bot: 'easy' });
    await world.decide(codesIn(world)[0]);
    expect(world.results).toMatchObject([
      { isRated: false, seats: [{ result: 'lost' }, { bot: 'easy', result: 'won' }] },
    ]);
    expect(world.event.matches[1].players).toEqual(['Ada', null]);
  });

  test('gives another match to a leg whose match was deleted', async () => {
    const world = await three();
    await world.start('knockout');
    const [code] = codesIn(world);
    world.store.matches.delete(code);
    await world.update();
    expect(world.event.matches[0]).toEqual({
      code: expect.not.stringContaining(code),
      round: 1,
      players: ['Ben', 'Cy'],
    });
  });

  test('starts once for a repeated id, and not past the limit', async () => {
    const world = await three();
    await Promise.all([1, 2].map(() => world.start('winner-stays', { id: 'sameevent' })));
    expect(world.club).toMatchObject({ events: [{ id: 'sameevent' }], matches: [{ event: 'sameevent' }] });
    for (let count = 1; count < CLUB_LIMITS.runningEvents; count++) await world.start('knockout');
    expect(await world.start('league')).toBe('too-many-events');
  });

  test('a replay does not start a finished one again past the limit', async () => {
    const world = await three();
    await world.start('league');
    await world.playOut();
    const { id } = world.event;
    for (let count = 0; count < CLUB_LIMITS.runningEvents; count++) await world.start('knockout');
    const replay = (club, member) =>
      actOnEvent(world.clubPorts, club, member, id, { type: 'replay', pairing: 0 });
    expect(await world.as(world.owner, replay, id)).toBe('too-many-events');
  });
});

describe('a no-show', () => {
  test('loses after ten minutes, and is withdrawn', async () => {
    const world = await three();
    await world.start('knockout');
    await world.attend(codesIn(world)[0], ['Cy']);
    await world.wind(10 * MINUTE - 1);
    expect(world.event.pairings[1].decision).toBeNull();
    await world.wind(1);
    expect(world.event.pairings[1].decision).toEqual({ verdict: 1, reason: 'absent' });
    expect(world.event.notes).toMatchObject([{ kind: 'absent', players: ['Ben'] }]);
    expect(world.results).toEqual([]);
  });

  test('has one turn of a clock of days, and two no-shows both lose', async () => {
    const world = await three();
    await world.start('knockout', { clock: { daysPerTurn: 2 } });
    await world.wind(2 * DAY - 1);
    expect(world.event.pairings[1].decision).toBeNull();
    await world.wind(1);
    expect(world.event.pairings[1].decision).toEqual({ verdict: 'neither', reason: 'absent' });
    expect(world.event.phase).toBe('finished');
  });

  test('is excused while playing another club match, until that match goes idle', async () => {
    const world = await three();
    await world.table(['Ada', 'Ben']);
    await world.start('knockout');
    await world.attend(codesIn(world)[0], ['Cy']);
    await world.wind(10 * MINUTE);
    expect(world.event.pairings[1].decision).toBeNull();
    await world.wind(10 * MINUTE);
    expect(world.event.pairings[1].decision).toEqual({ verdict: 1, reason: 'absent' });
  });

  test('includes the side to move in a match that nobody opens for a week', async () => {
    const world = await three();
    await world.start('knockout');
    for (const player of await world.attend(codesIn(world)[0])) await player.leave();
    await world.wind(7 * DAY);
    expect(world.event.pairings[1].decision).toBeNull();
    await world.wind(1);
    expect(world.event.pairings[1].decision).toEqual({ verdict: 1, reason: 'absent' });
    expect(world.results.map(resultsIn)).toEqual([['Ben lost', 'Cy won']]);
  });
});

describe('a ruling', () => {
  test('ends a match in play, and counts as its result', async () => {
    const world = await three();
    await world.start('knockout');
    const [ben] = await world.attend(codesIn(world)[0]);
    await world.act({ type: 'rule', pairing: 1, verdict: 1 });
    await world.wind(0);
    expect([ben.outcome.winner, ben.room.ruling]).toEqual([1, 'walkover']);
    expect(world.results.map(resultsIn)).toEqual([['Ben lost', 'Cy won']]);
  });

  test('follows when a player leaves the club in the middle of a match', async () => {
    const world = await three();
    await world.start('knockout');
    await world.attend(codesIn(world)[0]);
    await world.as('Cy', (club, cy) => remove(club, cy, 'Cy', 'NEW'));
    expect(world.results.map(resultsIn)).toEqual([['Ben won', 'Cy lost']]);
  });

  test('after the end changes the champion and the ratings, and a replay strikes matches out', async () => {
    const world = await three();
    await world.start('knockout');
    await world.playOut();
    const best = async () => (await world.record()).games[0]?.ratings[0].player;
    expect(await best()).toBe('Ada');
    await world.act({ type: 'rule', pairing: 2, verdict: 1 });
    expect([world.event.champion, await best()]).toEqual(['Ben', 'Ben']);
    expect(world.results).toMatchObject([{ isRuled: false }, { isRuled: true, isRated: true }]);
    await world.act({ type: 'replay', pairing: 1 });
    expect([world.event.phase, await best()]).toEqual(['playing', undefined]);
  });
});

describe('a change', () => {
  test('runs again if another node saved first, so that a result counts once', async () => {
    const world = await three();
    await world.start('knockout');
    const [ben] = await world.attend(codesIn(world)[0]);
    await ben.ask('resign', { seat: 0 });
    const revisions = [];
    await changeClub(world.clubPorts, 'club', async (club) => {
      // The other node counts the same result while this one is still deciding.
      if (revisions.push(club.revision) === 1) await world.clubs.save(club, club, 0);
      return ok({ ...club, name: 'Renamed' });
    });
    expect(revisions).toEqual([revisions[0], revisions[0] + 1]);
    expect([world.club.name, world.results.length, world.store.records.length]).toEqual(['Renamed', 1, 2]);
  });

  test('is neither stored nor announced if it is refused', async () => {
    const world = await three();
    const [{ revision }, { announced }] = [world.club, world];
    expect(await world.start('league', { players: ['Ada', 'Ben', 'Stranger'] })).toBe('no-such-member');
    expect([world.club.revision, world.announced]).toEqual([revision, announced]);
  });

  test('is shared by updates that wait together', async () => {
    const world = await three();
    const { revision } = world.club;
    await Promise.all([1, 2, 3].map(() => updateClub(world.clubPorts, 'club')));
    expect(world.club.revision).toBe(revision + 1);
  });
});
