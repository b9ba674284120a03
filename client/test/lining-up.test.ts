import { batch, signal } from '@preact/signals';
import { sketch as pencilSketch } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { withPlayer } from '@tabletop-tanks/shared/games/table-tank/rules/apply';
import { makeCellName, parseCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { sketch as boardSketch } from '@tabletop-tanks/shared/games/table-tank/solo';
import { PIRATE_TANK } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { withTank } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { sketch as tableSketch } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { LineUp } from '../src/games/common/scene/line-up';
import { FlickPlanner } from '../src/games/pencil-battle/planner';
import { NextGoal } from '../src/games/table-tank/next-goal';
import { Planner } from '../src/games/table-tank/planner';
import { nextOrder, planningContext } from '../src/games/tank-wars/next-order';
import { Orders } from '../src/games/tank-wars/orders';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Seat 0 waits for seat 1. `takeTurn` gives it the turn in a position, and returns what it is offered. */
function waitingIn(position) {
  const context = {
    state: signal({ ...position, active: 1 }),
    actor: signal(null),
    waitingSeat: signal(0),
    past: signal([]),
    submit: jest.fn(),
    stage: { onClear() {}, cancelDrag() {} },
  };
  const lineUp = new LineUp(context);
  const takeTurn = (state = position) => {
    batch(() => ([context.state.value, context.actor.value] = [state, 0]));
    return lineUp.offered.value;
  };
  return { context, lineUp, takeTurn };
}

describe('a flick', () => {
  const position = pencilSketch([
    [
      [40, 60],
      [40, 160],
    ],
    [[240, 108]],
  ]);
  const SHOT = { type: 'shoot', tank: 1, direction: 10, power: 0.5 };

  function waitingToFlick() {
    const waiting = waitingIn(position);
    const planner = new FlickPlanner(waiting.context, waiting.lineUp);
    waiting.lineUp.start({ offer: () => planner.offerLinedUp(), clear: () => planner.clear() });
    return { ...waiting, planner };
  }

  test('cannot be sent while it is lined up, or in the moment after it is offered', () => {
    const { context, lineUp, planner, takeTurn } = waitingToFlick();
    lineUp.begin();
    planner.propose(SHOT);
    planner.flick();
    expect(takeTurn()).toBe('ready');
    planner.flick();
    jest.runAllTimers();
    expect(context.submit).not.toHaveBeenCalled();
    planner.flick();
    expect(context.submit.mock.calls).toEqual([[SHOT]]);
  });

  test('is dropped with its tank, and does not pass to another', () => {
    const { context, lineUp, planner, takeTurn } = waitingToFlick();
    lineUp.begin();
    planner.propose(SHOT);
    const tanks = position.tanks.with(1, { ...position.tanks[1], alive: false });
    context.state.value = { ...context.state.value, tanks };
    expect([planner.aim, takeTurn({ ...position, tanks }), planner.aim]).toEqual([null, 'dropped', null]);
  });

  test('that is begun just as the turn comes may be meant for lining up', () => {
    const { lineUp, takeTurn } = waitingToFlick();
    expect([takeTurn(), lineUp.mayBeEarly]).toEqual([null, true]);
    jest.advanceTimersByTime(1000);
    expect(lineUp.mayBeEarly).toBe(false);
  });
});

describe('an order of Tank Wars', () => {
  const position = tableSketch(
    [
      [
        [PIRATE_TANK, 10, 8],
        [PIRATE_TANK, 10, 18],
      ],
      [
        [PIRATE_TANK, 22, 18],
        [PIRATE_TANK, 44, 4],
      ],
    ],
    { map: {}, budget: 300 },
  );
  const enemyAt = (x) => withTank(position, 2, { pose: { x, y: 18, heading: 180 } });
  const attack = (orders) => orders.aimAt(2);
  const drive = (orders) => orders.driveToward({ x: 15, y: 18 });

  test.each([
    ['an attack follows its target', [attack], enemyAt(27), ['ready', true, 2]],
    [
      'an attack on a tank that has got away is dropped',
      [attack],
      enemyAt(45),
      ['dropped', false, undefined],
    ],
    ['a drive outlasts its attack', [drive, attack], enemyAt(45), ['part', true, undefined]],
    ['a drive that is blocked is dropped', [drive], enemyAt(15), ['dropped', false, undefined]],
    [
      'a lost tank’s order is dropped',
      [drive],
      withTank(position, 1, { status: 'wreck' }),
      ['dropped', false, undefined],
    ],
  ])('%s', (_, steps, after, expected) => {
    const { context, lineUp, takeTurn } = waitingIn(position);
    const orders = new Orders(planningContext(context, lineUp), lineUp);
    lineUp.start(nextOrder(orders));
    lineUp.begin();
    orders.select(1);
    for (const step of steps) step(orders);
    orders.confirm();
    context.state.value = { ...after, active: 1 };
    expect([takeTurn(after), Boolean(orders.plan.value.route), orders.chosenAttack?.target]).toEqual(
      expected,
    );
    expect(context.submit).not.toHaveBeenCalled();
  });
});

describe('a goal in Table Tank', () => {
  const position = boardSketch('...../...../1...2/...../...../base 2 facing north', 2);

  function offerFor(goal, after) {
    const { context, lineUp, takeTurn } = waitingIn(position);
    const planner = new Planner(context);
    const next = new NextGoal(planner, lineUp);
    lineUp.start(next);
    lineUp.begin();
    next.choose(parseCellName(goal));
    const [offered, plan] = [takeTurn(after), planner.legalPlan];
    return [offered, plan && makeCellName(plan.tank.cell), plan?.intent.shoot];
  }
  const withEnemy = (cell, facing) => withPlayer(position, 1, { cell: parseCellName(cell), facing });

  test.each([
    ['a cell that the roll reaches', 'b2', position, ['ready', 'b2', false]],
    ['a cell further off', 'a1', { ...position, steps: 1 }, ['nearest', 'a2', false]],
    [
      'a cell in a line of fire',
      'c3',
      withEnemy('c2', 'south'),
      ['nearest', expect.not.stringMatching('c3'), expect.any(Boolean)],
    ],
    ['an enemy who has moved', 'e3', withEnemy('c4', 'south'), ['ready', 'b4', true]],
    [
      'an enemy who is off the board',
      'e3',
      withPlayer(position, 1, { cell: null }),
      ['dropped', null, undefined],
    ],
  ])('is offered as a safe stop or not at all: %s', (_, goal, after, expected) => {
    expect(offerFor(goal, after)).toEqual(expected);
  });
});
