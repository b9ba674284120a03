import { signal } from '@preact/signals';
import { apply } from '@tabletop-tanks/shared/games/pencil-battle/rules/apply';
import { stoppedShot } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import { sketch } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import { roundPoint } from '@tabletop-tanks/shared/geometry/point';
import { LineUp } from '../src/games/common/scene/line-up';
import { headingOfTank } from '../src/games/pencil-battle/art/forces';
import { crossesHull, stopOf } from '../src/games/pencil-battle/pieces';
import { FlickPlanner } from '../src/games/pencil-battle/planner';

const PLATOONS = [[[40, 108]], [[240, 108]]];

/** Both seats play on one device. */
function sharedDevice(first = sketch(PLATOONS)) {
  const [state, submit] = [signal(first), jest.fn()];
  const context = { state, actor: signal(0), submit };
  const planner = new FlickPlanner(context, new LineUp(context));
  const play = (action) => {
    const { active: seat, tanks } = state.value;
    const line = [tanks[seat].at, { x: 140, y: 108 }];
    state.value = [
      { type: 'flicked', tank: seat, seat, action, line, skipped: [] },
      { type: 'turn', seat: 1 - seat, phase: 'fighting', quietTurns: 0 },
    ].reduce(apply, state.value);
  };
  return { state, planner, play, submit };
}

describe('Move or Shoot', () => {
  test('is unset on a seat’s first turn, and after that is what the seat did last', () => {
    const { planner, play } = sharedDevice();
    const shown = ['move', 'shoot', 'shoot', 'move', 'move'].map((action) => {
      const before = planner.action;
      play(action);
      return before;
    });
    expect(shown).toEqual([null, null, 'move', 'shoot', 'shoot']);
  });

  test('is asked for after an attempt to aim without it, until it is chosen', () => {
    const { planner } = sharedDevice();
    expect(planner.mustDeclare).toBe(false);
    planner.tryToAim();
    expect(planner.mustDeclare).toBe(true);
    planner.declare('shoot');
    expect(planner.mustDeclare).toBe(false);
  });

  test('is remembered after a reload, flicks without being chosen again, and can be changed', () => {
    const { state, play } = sharedDevice();
    play('move');
    play('shoot');
    const { planner, submit } = sharedDevice(JSON.parse(JSON.stringify(state.value)));
    planner.setAim({ direction: 10, power: 0.5, by: 'pull' });
    planner.flick();
    expect(submit.mock.calls).toEqual([[{ type: 'move', tank: 0, direction: 10, power: 0.5 }]]);
    planner.declare('shoot');
    expect(planner.action).toBe('shoot');
  });

  test('is always Shoot for a defender', () => {
    const { planner } = sharedDevice({ ...sketch(PLATOONS, { defender: 1 }), active: 1 });
    planner.declare('move');
    expect(planner.action).toBe('shoot');
  });

  test('is not guessed for a spectator, who sees it only with the aim', () => {
    const { planner, play } = sharedDevice();
    play('move');
    play('move');
    planner.mirror({ piece: 0, intents: [] });
    expect(planner.action).toBeNull();
    planner.mirror({ piece: 0, intents: [{ type: 'shoot', tank: 0, direction: 0, power: 1 }] });
    expect(planner.action).toBe('shoot');
  });
});

test.each([
  [{ x: 130, y: 101.3 }, false, 'mountain'],
  [{ x: 130, y: 101.3 }, true, null],
  [{ x: 90, y: 108 }, false, null],
  [{ x: 71, y: -20 }, false, 'edge'],
])(
  'a shot towards %j, with shotsCrossMountains %s, is shown as stopped by %s',
  (end, shotsCrossMountains, stop) => {
    const map = { mountains: [parseOutline('100,80 140,80 140,130 107,130')] };
    const { options } = sketch(PLATOONS, { map, shotsCrossMountains });
    const line = [{ x: 40, y: 108 }, end];
    expect(stopOf(options, roundPoint((stoppedShot(options, line) ?? line).at(-1)))).toBe(stop);
  },
);

describe('a tank on the page', () => {
  const afterMove = (to) => {
    const first = sketch([
      [
        [40, 40],
        [40, 108],
      ],
      [[240, 108]],
    ]);
    const mark = { seat: 0, action: 'move', line: [{ x: 40, y: 108 }, to], skipped: [], calls: [] };
    return { ...first, marks: [mark], tanks: first.tanks.with(1, { ...first.tanks[1], at: to }) };
  };

  test('turns its hull along its own last move', () => {
    const state = afterMove({ x: 80, y: 148 });
    expect([0, 1, 2].map((tank) => Math.round(headingOfTank(state, tank)))).toEqual([0, 45, 180]);
  });

  test('is chosen at first if it is nearest the end of the last line', () => {
    expect(sharedDevice(afterMove({ x: 80, y: 148 })).planner.tank).toBe(1);
  });

  test('has a hull that a shot can cross, though it misses the turret', () => {
    const shotAt = (y) =>
      crossesHull(sketch(PLATOONS), [
        { x: 40, y },
        { x: 270, y },
      ]);
    expect([114.5, 120].map(shotAt)).toEqual([true, false]);
  });
});
