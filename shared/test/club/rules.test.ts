import { setUpOf } from '@tabletop-tanks/shared/club/event/pairing';
import { Evening, playerAt } from './support/evening';

const sidesOf = (pairings) => pairings.map(({ sides }) => sides);
const enter = (seed) => ({ type: 'enter', player: playerAt(seed) });
const withdraw = (seed) => ({ type: 'withdraw', player: playerAt(seed) });
const ranking = ({ view }) => view.standings.map(({ entrant }) => entrant);

describe('a knockout', () => {
  test('of five gives byes to the best three, and keeps the best two apart until the final', () => {
    const evening = new Evening('knockout', 5);
    expect(sidesOf(evening.live)).toEqual([
      [3, 4],
      [1, 2],
    ]);
    evening.playOut();
    expect([evening.event.pairings.at(-1).sides, evening.view.champion]).toEqual([[0, 1], playerAt(0)]);
    expect(evening.view.standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5]);
  });

  test('lists the matches to come without a code', () => {
    expect(new Evening('knockout', 3).view.matches).toEqual([
      { code: 'leg-1', round: 1, players: [playerAt(1), playerAt(2)] },
      { code: null, round: 2, players: [playerAt(0)] },
    ]);
  });

  test('plays a draw again twice, with the start alternating, and then sends the better seed on', () => {
    const evening = new Evening('knockout', 3);
    for (let leg = 0; leg < 3; leg++) evening.finish(2, { isDrawn: true });
    const { matches, pairings } = evening.view;
    expect(matches.slice(0, 3).map(({ players }) => players[0])).toEqual([1, 2, 1].map(playerAt));
    expect(pairings[1].decision).toEqual({ verdict: 0, reason: 'seed' });
    expect(evening.attempt({ type: 'rule', pairing: 2, verdict: 'draw' })).toBe('knockout-needs-winner');
  });

  test('stops a best of five once it is won', () => {
    const evening = new Evening('knockout', 3, { bestOf: 5 });
    for (const winner of [2, 1, 2, 2]) evening.finish(winner);
    expect(evening.view.pairings[1]).toMatchObject({
      score: [1, 3],
      decision: { verdict: 1, reason: 'played' },
    });
    expect(sidesOf(evening.live)).toEqual([[0, 2]]);
  });

  test('gives a latecomer the place of a bye, while there is one', () => {
    const evening = new Evening('knockout', 3);
    evening.act(enter(3));
    expect(sidesOf(evening.live)).toEqual([
      [0, 3],
      [1, 2],
    ]);
    expect([evening.attempt(enter(4)), evening.attempt(enter(3))]).toEqual([
      'no-free-place',
      'already-entered',
    ]);
  });

  test('plays afresh what hung on a result that is corrected, even after the end', () => {
    const evening = new Evening('knockout', 4);
    evening.playOut();
    evening.act({ type: 'rule', pairing: 0, verdict: 1 });
    expect([sidesOf(evening.live), evening.view.champion]).toEqual([[[3, 1]], null]);
    expect(evening.view.notes).toMatchObject([
      { kind: 'corrected', by: 'organiser', players: [playerAt(3), playerAt(0)] },
    ]);
  });

  test('gives a bye to whoever was to meet one of two who both stayed away', () => {
    const evening = new Evening('knockout', 4);
    evening.hear(evening.live[0], { kind: 'deserted', by: [0, 1] });
    evening.finish(2);
    expect(evening.view).toMatchObject({ phase: 'finished', champion: playerAt(2) });
  });

  test('takes back someone who stayed away when their pairing is replayed', () => {
    const evening = new Evening('knockout', 4);
    evening.hear(evening.live[0], { kind: 'deserted', by: [1] });
    expect(evening.attempt(enter(3))).toBe('knocked-out');
    evening.act({ type: 'replay', pairing: 0 });
    expect(sidesOf(evening.live)).toEqual([
      [0, 3],
      [1, 2],
    ]);
  });

  test('has no champion when it is ended early', () => {
    const evening = new Evening('knockout', 4);
    evening.finish(0);
    evening.act({ type: 'end' });
    expect([evening.live, evening.view.champion, evening.attempt(enter(9))]).toEqual([
      [],
      null,
      'event-over',
    ]);
  });
});

describe('a league', () => {
  test('parts those who are level by their own pairing', () => {
    const evening = new Evening('league', 4);
    const winners = { '0,1': 1, '0,2': 0, '0,3': 0, '1,2': 1, '1,3': 3, '2,3': 2 };
    while (evening.live.length > 0) evening.finish(winners[evening.live[0].sides.toSorted().join()]);
    expect(ranking(evening)).toEqual([1, 0, 2, 3]);
    expect(evening.view.standings.map(({ points }) => points)).toEqual([4, 4, 2, 2]);
  });

  test('keeps the results of someone who leaves, and gives the rest back if they return', () => {
    const evening = new Evening('league', 4);
    evening.finish(3);
    evening.act(withdraw(3));
    const own = () => evening.view.standings.find(({ entrant }) => entrant === 3);
    expect(own()).toMatchObject({ won: 1, lost: 2 });
    evening.act(enter(3));
    expect(own()).toMatchObject({ won: 1, lost: 0 });
  });

  test('starts a live leg again for whoever is put in', () => {
    const evening = new Evening('league', 4);
    const [{ code }] = evening.view.matches;
    evening.act({ type: 'substitute', entrant: 3, bot: 'hard' });
    expect(evening.view.matches[0]).toEqual({
      code: expect.not.stringMatching(code),
      round: 1,
      players: [playerAt(0), null],
    });
  });

  test('of a rotation moves on with each round and each leg', () => {
    const { event } = new Evening('league', 4, { setUps: ['a', 'b', 'c'] });
    expect(event.pairings.map((pairing) => setUpOf(event, pairing, 0)).join('')).toBe('aabbcc');
    expect([0, 1, 2].map((leg) => setUpOf(event, event.pairings[2], leg)).join('')).toBe('bca');
  });
});

describe('winner stays on', () => {
  test('sends the loser to the back of the queue, and keeps the holder after a draw', () => {
    const evening = new Evening('winner-stays', 4);
    evening.finish(1);
    expect([sidesOf(evening.live), evening.view.queue]).toEqual([[[2, 1]], [3, 0]]);
    evening.finish(2, { isDrawn: true });
    expect([sidesOf(evening.live), evening.view.queue]).toEqual([[[3, 1]], [0, 2]]);
  });

  test('runs on for long enough that a latecomer plays', () => {
    const evening = new Evening('winner-stays', 3, { length: 2 });
    evening.act(enter(3));
    evening.playOut();
    expect(sidesOf(evening.event.pairings)).toEqual([
      [1, 0],
      [2, 0],
      [3, 0],
    ]);
  });

  test('ends when only one is left', () => {
    const evening = new Evening('winner-stays', 3);
    for (const seed of [2, 1]) evening.act(withdraw(seed));
    expect(evening.view).toMatchObject({ phase: 'finished', champion: playerAt(0) });
  });
});
