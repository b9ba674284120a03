import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { judgeOrder, judgeRound, judgeState } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { firingPositions } from '@tabletop-tanks/shared/games/table-tank/party/orders';
import {
  cellDistance,
  DIRECTIONS,
  makeCellName,
  parseCellName,
  sameCell,
  step,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { allCells, isDrivable, terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { loadedDice } from '@tabletop-tanks/shared/solo/lesson';
import { range } from 'es-toolkit';
import { inWords } from '../support';
import { depart, drive } from './positions';

const { rules, bots, coach } = tableTank;
const SEAT_COUNTS = range(2, 9);
const OPEN = Array(6).fill('......');

const optionsOf = (count, request = {}) => unwrap(configureGame(rules, request, count, 'party'));
const begin = (count, roll = 1, request = {}) =>
  rules.start(optionsOf(count, request), Array(count).fill(null), loadedDice(roll));

/** A party with a tank on each of these cells. */
function party(cells, roll, { levels = [], crates = [], board = OPEN, ...request } = {}) {
  const state = begin(cells.length, roll, request);
  const players = state.players.map((player, seat) => ({
    ...player,
    cell: parseCellName(cells[seat]),
    facing: 'north',
    level: levels[seat] ?? player.level,
  }));
  return { ...state, board, players, crates: crates.map(parseCellName) };
}

/** Plays one route for each seat. A null gives no order. */
function round(state, routes, seed = 'party') {
  const orders = routes.flatMap((route, seat) =>
    route ? [{ seat, by: 'person', intent: drive(route) }] : [],
  );
  const { events } = unwrap(judgeRound(rules, state, orders, seededDice(seed)));
  const all = (type) => events.filter((event) => event.type === type);
  const stops = Object.fromEntries(
    all('drove').map(({ seat, to, facing, bumped }) => [
      seat,
      `${makeCellName(to)} ${facing}${bumped ? ' bumped' : ''}`,
    ]),
  );
  return { after: applyEvents(rules, state, events), events, all, stops, ...all('scored')[0] };
}

const levelsOf = ({ players }) => players.map(({ level }) => level);
const stopsOn = (state, seat, cell) => firingPositions(state, seat).some((stop) => sameCell(stop.cell, cell));

describe.each(SEAT_COUNTS)('the board for %i', (count) => {
  const { board, players } = begin(count);

  test('is a valid map file, and its first state can be resumed', () => {
    expect(unwrap(parseMap(optionsOf(count).map)).board).toEqual(board);
    expect(levelsOf({ players })).toEqual(Array(count).fill(2));
    expect(judgeState(rules, optionsOf(count), begin(count), count).ok).toBe(true);
  });

  test('boxes nobody in, even where a wall has been', () => {
    const boxed = allCells(board).filter(
      (cell) =>
        terrainAt(board, cell) !== 'water' &&
        !DIRECTIONS.some((way) => isDrivable(terrainAt(board, step(cell, way)))),
    );
    expect(boxed).toEqual([]);
  });

  test('gives everyone a target in the first round, with some roll', () => {
    const hasTarget = (seat, state) =>
      firingPositions(state, seat).some(({ lane }) =>
        lane.some((cell) => range(count).some((other) => other !== seat && stopsOn(state, other, cell))),
      );
    expect(
      range(count).filter((seat) => [1, 2, 3].some((roll) => hasTarget(seat, begin(count, roll)))),
    ).toHaveLength(count);
  });
});

describe('an order', () => {
  const state = party(['a1', 'b1', 'f6'], 2, { board: ['......', '#.....', ...OPEN.slice(2)] });
  const refusal = (intent, from = state) => judgeOrder(rules, from, 0, intent).error?.code;

  test('is plotted as if the other tanks were not there, and stays legal when one leaves', () => {
    expect(refusal(drive('ee'))).toBeUndefined();
    expect(refusal(drive('ee'), depart(state, 1, 'resign'))).toBeUndefined();
  });

  test.each([
    [drive('e'), 'wrong-step-count'],
    [drive('ss'), 'route-blocked'],
    [drive('en'), 'route-off-board'],
    [drive('ew'), 'ends-on-start'],
    [drive('ee', { shoot: false }), 'always-fires'],
    [drive('ee', { face: 'south' }), 'always-fires'],
    [drive('ee', { shoot: true, face: 'east' }), undefined],
  ])('%j gets the refusal %s', (intent, code) => expect(refusal(intent)).toBe(code));
});

describe('driving', () => {
  test('tanks that would enter one cell both stop short, facing it', () => {
    expect(round(party(['a3', 'c1'], 3), ['eee', 'sss']).stops).toEqual({
      0: 'b3 east bumped',
      1: 'c2 south bumped',
    });
  });

  test('tanks cannot pass through each other, and then destroy each other', () => {
    const { stops, points, losses } = round(party(['a1', 'd1'], 3), ['eee', 'www']);
    expect(stops).toEqual({ 0: 'b1 east bumped', 1: 'c1 west bumped' });
    expect([points, losses]).toEqual([
      [2, 2],
      [1, 1],
    ]);
  });

  test('a tank may follow another, and four may drive round in a ring', () => {
    const { stops } = round(party(['a1', 'b1', 'b2', 'a2'], 1), ['e', 's', 'w', 'n']);
    expect(stops).toEqual({ 0: 'b1 east', 1: 'b2 south', 2: 'a2 west', 3: 'a1 north' });
  });

  test('a tank that stops blocks the whole queue behind it', () => {
    const { stops } = round(party(['a1', 'b1', 'c1', 'd1'], 2), ['es', 'es', 'es', null]);
    expect(stops).toEqual({ 0: 'a1 east bumped', 1: 'b1 east bumped', 2: 'c1 east bumped' });
  });
});

describe('firing', () => {
  test('a shot hits where a tank ends, and not where it was', () => {
    expect(round(party(['a1', 'd1'], 1), ['e', 's']).kills).toEqual([0, 0]);
    expect(round(party(['a1', 'd2'], 1), ['e', 'n']).kills).toEqual([1, 0]);
  });

  test('a tank with no order neither moves nor fires, even at a tank in its lane', () => {
    const { after, all, losses } = round(party(['a1', 'b2'], 1), ['e', null]);
    expect([all('fired').map(({ seat }) => seat), losses]).toEqual([[0], [0, 0]]);
    expect(makeCellName(after.players[1].cell)).toBe('b2');
  });

  test('each of two killers scores and gains a level, up to 4', () => {
    const { after, points, all } = round(party(['a3', 'c1', 'c3'], 1, { levels: [2, 4, 3] }), [
      'e',
      's',
      null,
    ]);
    expect([points, levelsOf(after), all('destroyed').length]).toEqual([[3, 3, 0], [3, 4, 2], 1]);
  });

  test('a partner stops a shell, unharmed', () => {
    const state = party(['a1', 'd1', 'c1'], 1, { teams: [0, 1, 0] });
    expect(round(state, ['e', null, null]).losses).toEqual([0, 0, 0]);
  });

  test('a brick that two shoot breaks once, and shields both', () => {
    const state = party(['a1', 'e1'], 1, { board: ['..#...', ...OPEN.slice(1)] });
    const { after, all, losses } = round(state, ['e', 'w']);
    expect([after.board, all('broke').length, losses]).toEqual([OPEN, 1, [0, 0]]);
  });
});

describe('a crate', () => {
  test('gives 2 points and a level to a tank that stops on it', () => {
    const { after, points } = round(party(['a1', 'f6'], 1, { crates: ['b1'] }), ['e', 'n']);
    expect([points, levelsOf(after)]).toEqual([
      [2, 0],
      [3, 2],
    ]);
    expect(after.crates.map(makeCellName)).not.toContain('b1');
  });

  test.each([
    ['drives over it', party(['a1', 'f6'], 2, { crates: ['b1'] }), ['ee', 'nn']],
    ['is destroyed on it', party(['a1', 'b4'], 1, { crates: ['b1'] }), ['e', 'n']],
  ])('stays if a tank %s', (_how, state, routes) => {
    const { after, points } = round(state, routes);
    expect([points[0], makeCellName(after.crates[0])]).toEqual([0, 'b1']);
  });

  test('drops where two tanks can stop with the next roll, and never makes a third', () => {
    for (const seed of range(20).map(String)) {
      const { after } = round(party(['b2', 'd2', 'f6'], 1), [null, null, null], seed);
      expect(range(3).filter((seat) => stopsOn(after, seat, after.crates[0])).length).toBeGreaterThan(1);
    }
    expect(round(party(['b2', 'd2'], 1, { crates: ['a6', 'f6'] }), []).after.crates).toHaveLength(2);
  });
});

describe('between rounds', () => {
  test('a destroyed tank comes back away from the others, and one roll of 1 to 3 is for all', () => {
    const rolls = range(20).map((seed) => {
      const { after } = round(party(['b3', 'd3'], 1), ['e', null], String(seed));
      expect(cellDistance(after.players[0].cell, after.players[1].cell)).toBeGreaterThanOrEqual(3);
      return after.steps;
    });
    expect(new Set(rolls)).toEqual(new Set([1, 2, 3]));
  });

  test("a resigned seat's tank goes, and never returns", () => {
    const state = depart(party(['a1', 'c1', 'd1'], 1), 1, 'resign');
    const { after, kills } = round(state, ['e', null, null]);
    expect([kills, after.players[1].cell, rules.toAct(after)]).toEqual([[1, 0, 0], null, [0, 2]]);
  });
});

test.each([
  [
    'a wall that the board never had',
    (state) => ({ board: state.board.with(0, '#'.padEnd(state.board[0].length, '.')) }),
  ],
  ['a crate under a tank', (state) => ({ crates: [state.players[0].cell] })],
  ['a missing tank', (state) => ({ players: state.players.with(0, { ...state.players[0], cell: null }) })],
  ['steps that are not the roll', () => ({ steps: 3 })],
])('a party cannot resume with %s', (_fault, change) => {
  const state = { ...begin(4), ...change(begin(4)) };
  expect(judgeState(rules, optionsOf(4), state, 4).error?.code).toBe('impossible-position');
});

test.each(['normal', 'hard'])(
  '%s leads a target that has only one way to go, and the hint says so',
  (strength) => {
    const state = party(['a2', 'd1'], 1, { board: ['..~.~.', ...OPEN.slice(1)] });
    const intent = bots[strength].chooseIntent(state, 0, seededDice('lead'));
    expect(intent).toEqual(drive('e'));
    expect(inWords(tableTank, coach.explain(state, intent, 0))).toBe(
      'Stop at b2: an enemy may well end up in your lane.',
    );
  },
);

test('the move list and the tally credit each shot to its own tank', () => {
  let state = party(['a1', 'd2', 'f6'], 1, { crates: ['f5'] });
  const [lines, tallies] = [[], []];
  for (const event of round(state, ['e', 'n', 'n']).events) {
    const line = tableTank.describe(event, state, ['Ada', 'Ben', 'Cy']);
    if (line) lines.push(inWords(tableTank, line));
    tallies.push(...tableTank.tally(event, state, []).filter(({ got }) => got > 0));
    state = rules.apply(state, event);
  }
  expect(lines).toEqual(expect.arrayContaining(['Ada hits Ben.', 'Ben fires.', 'Cy takes the crate.']));
  expect(tallies.map(({ seat, measure }) => `${seat} ${measure}`)).toEqual(['0 kills', '2 crates']);
});
