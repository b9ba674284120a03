import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { crownedSeats, placeOf } from '@tabletop-tanks/shared/engine/party';
import { judgeOrder, judgeRound } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { PAGE_CENTRE } from '@tabletop-tanks/shared/games/pencil-battle/maps/page';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { shotsFrom } from '@tabletop-tanks/shared/games/pencil-battle/party/tactics';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { dullDice, referee } from '../support';

const { rules } = pencilBattle;
const startOf = (count, request = {}) =>
  rules.start(unwrap(configureGame(rules, request, count, 'party')), Array(count).fill('standard'), dullDice);

/** A party of three on a bare page. Each seat's first tank is at one of these points, and its second is out of the way. */
function position(points, { seats = [], round = 1, ...request } = {}) {
  const start = startOf(3, request);
  const tanks = start.tanks.map((tank, index) => {
    const [x, y] = index % 2 ? [110 + 10 * index, 165] : points[index / 2];
    return { ...tank, at: { x, y } };
  });
  const party = {
    ...start.party,
    round,
    seats: start.party.seats.map((each, seat) => ({ ...each, ...seats[seat] })),
  };
  return {
    ...start,
    options: { ...start.options, map: { ...start.options.map, mountains: [], lakes: [] } },
    tanks,
    party,
  };
}

/** The seat's first tank flicks exactly this many millimetres. */
const flick =
  (type) =>
  (seat, direction, length, by = 'person') => ({
    seat,
    by,
    intent: { type, tank: 2 * seat, direction, power: length / 120 },
  });
const [move, shoot] = [flick('move'), flick('shoot')];

function play(state, ...orders) {
  const { events } = unwrap(judgeRound(rules, state, orders, dullDice));
  const after = applyEvents(rules, state, events);
  const of = (type) => events.filter((event) => event.type === type);
  return { ...after, of, points: of('scored')[0].points };
}

const ROW = [
  [100, 100],
  [130, 100],
  [160, 100],
];
const FIVE_EACH = { seats: [{ score: 5 }, { score: 5 }, { score: 5 }] };

describe('shots', () => {
  test('two can kill each other, and each scores 3 less 1', () => {
    expect(play(position(ROW), shoot(0, 0, 40), shoot(1, 180, 40)).points).toEqual([2, 2, 0]);
  });

  test('two who kill one tank each score the kill, and its owner loses it once', () => {
    const after = play(position(ROW, FIVE_EACH), shoot(0, 0, 35), shoot(2, 180, 35));
    expect(after.of('scored')).toEqual([
      {
        type: 'scored',
        points: [3, -1, 3],
        kills: [1, 0, 1],
        losses: [0, 1, 0],
        causes: [
          { seat: 0, cause: 'kill', points: 3 },
          { seat: 2, cause: 'kill', points: 3 },
          { seat: 1, cause: 'loss', points: -1 },
        ],
      },
    ]);
  });

  test('a nick scores 1, and gives no extra flick', () => {
    const after = play(
      position([
        [100, 104],
        [130, 100],
        [160, 60],
      ]),
      shoot(0, 0, 40),
    );
    expect([after.points, after.of('again')]).toEqual([[1, 0, 0], []]);
  });

  test('are judged after the moves: a dodge scores, and driving into a line kills', () => {
    const after = play(
      position([
        [100, 100],
        [130, 100],
        [150, 80],
      ]),
      shoot(0, 0, 70),
      move(1, 270, 20),
      move(2, 90, 20),
    );
    expect([after.points, after.of('dodged').map(({ tank }) => tank)]).toEqual([[3, 3, 0], [2]]);
  });

  test('pass through partners, whose shots earn no dodge', () => {
    const state = position(ROW, { teams: [0, 0, 1] });
    expect(play(state, shoot(0, 0, 70)).points).toEqual([3, 0, 0]);
    expect(play(state, shoot(0, 0, 40), move(1, 270, 20)).points).toEqual([0, 0, 0]);
  });
});

describe('moves', () => {
  test('a tank that stands still stops a mover, and one that moves away does not', () => {
    expect(play(position(ROW), move(0, 0, 40)).tanks[0].at.x).toBeCloseTo(122, 1);
    expect(play(position(ROW), move(0, 0, 40), move(1, 270, 20)).tanks[0].at.x).toBeCloseTo(140);
  });

  test('two that would end on one spot both back off equally', () => {
    const { tanks } = play(position(ROW), move(0, 0, 15), move(1, 180, 15));
    expect([tanks[0].at.x, tanks[2].at.x]).toEqual([111, 119]);
  });

  test('a mover that is sent back to its start pushes back whoever meant to take that place', () => {
    const state = position([
      [100, 100],
      [108, 100],
      [116, 100],
    ]);
    const { tanks } = play(state, move(0, 0, 8), move(1, 0, 8));
    expect([tanks[0].at.x, tanks[2].at.x]).toEqual([100, 108]);
  });

  test('the circle stops a tank', () => {
    const after = play(position(ROW), move(0, 180, 100));
    expect(after.of('moved')[0].met).toBe('edge');
    expect(distance(after.tanks[0].at, PAGE_CENTRE)).toBeCloseTo(after.options.arena - 4, 1);
  });

  test('a drowned tank costs a point, and comes back away from the others', () => {
    const start = startOf(3);
    const state = {
      ...position(
        [
          [110, 108],
          [170, 108],
          [139, 70],
        ],
        FIVE_EACH,
      ),
      options: start.options,
    };
    const after = play(state, move(0, 0, 30));
    const gaps = after.tanks.slice(1).map((tank) => distance(tank.at, after.tanks[0].at));
    expect([after.points, after.tanks[0].alive, Math.min(...gaps) > 40]).toEqual([[-1, 0, 0], true, true]);
  });
});

describe('scores', () => {
  test('a sole leader wears the crown, and is worth a point more', () => {
    const [led, shared] = [
      [{}, { score: 4 }],
      [{}, { score: 4 }, { score: 4 }],
    ].map((seats) => position(ROW, { seats }));
    expect([crownedSeats(led), crownedSeats(shared)]).toEqual([[1], []]);
    expect([led, shared].map((state) => play(state, shoot(0, 0, 35)).points[0])).toEqual([4, 3]);
  });

  test('the last round is double, brings nobody back, and can change the result', () => {
    const after = play(position(ROW, { round: 8, seats: [{}, { score: 9 }] }), shoot(0, 0, 35));
    expect([after.points, after.of('revived'), after.outcome]).toEqual([
      [8, -2, 0],
      [],
      { result: 'win', winner: 0, reason: 'points' },
    ]);
  });

  test.each([
    [
      'kills',
      [{ score: 5, kills: 1 }, { score: 5, kills: 2, losses: 3 }, { kills: 9 }],
      [2, 1, 3],
      { winner: 1 },
    ],
    ['fewest losses', [{ score: 5, losses: 1 }, { score: 5, losses: 2 }, {}], [1, 2, 3], { winner: 0 }],
    ['nothing, and shared', [{ score: 5 }, {}, { score: 5 }], [1, 3, 1], { result: 'draw', seats: [0, 2] }],
  ])('level scores are parted by %s', (_by, seats, places, outcome) => {
    const after = play(position(ROW, { round: 8, seats }));
    expect(after.outcome).toMatchObject(outcome);
    expect(range(3).map((seat) => placeOf(after, seat))).toEqual(places);
  });

  test('partners add their points', () => {
    const seats = [{ score: 3 }, { score: 3 }, { score: 5 }];
    expect(play(position(ROW, { round: 8, seats, teams: [0, 0, 1] })).outcome.winners).toEqual([0, 1]);
  });

  test('a stand-in’s kill destroys the tank, and earns nothing', () => {
    const after = play(position(ROW, FIVE_EACH), shoot(0, 0, 35, 'timeout'));
    expect(after.of('scored')[0]).toMatchObject({ points: [0, -1, 0], kills: [0, 0, 0] });
  });

  test('whoever has resigned neither comes back nor wins', () => {
    const left = referee(pencilBattle).depart(
      position(ROW, { round: 7, seats: [{ score: 9 }, { score: 1 }] }),
      0,
      'resign',
    );
    const next = play(left);
    expect([next.tanks[0].alive, play(next).outcome.winner]).toEqual([false, 1]);
  });
});

test.each([
  ['not-your-tank', { type: 'move', tank: 2, direction: 0, power: 0 }],
  ['no-such-tank', { type: 'move', tank: 6, direction: 0, power: 0 }],
  ['already-placed', { type: 'place', tanks: [] }],
])('an order is refused as %s', (code, intent) => {
  expect(judgeOrder(rules, startOf(3), 0, intent).error.code).toBe(code);
});

test('a seat cannot have two orders in a round', () => {
  expect(judgeRound(rules, startOf(3), [move(0, 0, 9), move(0, 9, 9)], seededDice('')).error.code).toBe(
    'two-orders',
  );
});

test('the page grows with the seats, and everyone starts with an open shot', () => {
  const starts = range(2, 9).map((count) => startOf(count));
  const arenas = starts.map(({ options }) => options.arena);
  expect([new Set(arenas).size, arenas]).toEqual([7, arenas.toSorted((a, b) => a - b)]);
  for (const state of starts)
    for (const seat of state.pencils.keys()) {
      const shots = [2 * seat, 2 * seat + 1].flatMap((tank) =>
        shotsFrom(state, seat, tank, state.tanks[tank].at),
      );
      expect(Math.max(...shots.map(({ chance }) => chance))).toBeGreaterThan(0.2);
    }
});

test('a party’s board cannot be chosen, and only a party has more than four seats', () => {
  const refusalOf = (...request) => configureGame(rules, ...request).error;
  expect(refusalOf({ map: 'foothills' }, 4, 'party')).toEqual({
    code: 'not-in-party',
    params: { field: 'map' },
  });
  expect(refusalOf({}, 9, 'party').code).toBe('seat-count');
  expect(refusalOf({ teams: [0, 1, 0, 1, 0] }, 5, 'standard').code).toBe('malformed');
});
