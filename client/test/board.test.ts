// The parts of the board's kit that need no browser.
import { signal } from '@preact/signals';
import { toRadians } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { backToFront, hides } from '../src/board/art/faces';
import { RISE, viewAt } from '../src/board/art/light';
import { block, cylinder } from '../src/board/art/model';
import { Animator } from '../src/board/stage/animator';
import { Detail } from '../src/board/stage/detail';
import { CameraMoves } from '../src/board/world/camera-moves';

const eyeAt = (degrees) => viewAt(toRadians(degrees)).eye;

describe('a model', () => {
  const floor = block({ length: 8, width: 8, height: 1 }, '#000001');
  const wall = block({ z: 1, length: 6, width: 1, height: 5 }, '#000002');
  const brick = block({ y: 1, z: 1, length: 1, width: 1, height: 1 }, '#000003');

  test.each([
    [0, [floor, wall, brick]],
    [40, [floor, wall, brick]],
    [180, [floor, brick, wall]],
    [220, [floor, brick, wall]],
  ])('at %s°, a low brick beside a tall wall is painted on the right side of it', (degrees, order) => {
    for (const model of [order, order.toReversed()])
      expect(backToFront(model, eyeAt(degrees))).toEqual(order);
  });

  test('covers the ground behind it as far as it is tall, and none in front', () => {
    const tower = [cylinder({ radius: 1, height: 10 }, '#000001')];
    const spots = [-10 * RISE - 1.2, -10 * RISE, -3, 0, 1.2].map((y) => hides(tower, eyeAt(0), { x: 0, y }));
    expect(spots).toEqual([false, true, true, true, false]);
  });
});

describe('the animator', () => {
  const overlapping = (piece) => (timeline) =>
    timeline
      .add(piece, { x: 100, duration: 100, ease: 'linear' }, 0)
      .add(piece, { y: 100, duration: 100, ease: 'linear' }, 50);

  test('moves the parts of a timeline together, at its speed', async () => {
    const [animator, piece] = [new Animator(() => 2), { x: 0, y: 0 }];
    const playing = animator.play(overlapping(piece));
    animator.advance(40);
    expect(piece).toMatchObject({ x: 80, y: 30 });
    animator.advance(40);
    await playing;
    expect([piece, animator.isMoving]).toMatchObject([{ x: 100, y: 100 }, false]);
  });

  test('holds everything still for a freeze, and a skip ends it all at its last pose', async () => {
    let speed = 1;
    const [animator, piece] = [new Animator(() => speed), { x: 0, y: 0 }];
    const playing = [animator.play(overlapping(piece)), animator.freeze(100)];
    animator.advance(90);
    expect(piece.x).toBe(0);
    animator.advance(30);
    expect(piece.x).toBe(20);
    speed = Infinity;
    animator.advance(0);
    await Promise.all(playing);
    expect(piece).toMatchObject({ x: 100, y: 100 });
  });
});

test.each([
  [
    'a far-flung duel',
    [
      { x: 5, y: 5 },
      { x: 395, y: 700 },
    ],
  ],
  ['a tank in a corner', [{ x: 5, y: 5 }]],
])(
  'a lean towards %s that is skipped half way leaves the picture where taps expect it',
  async (_name, points) => {
    let speed = 1;
    const animator = new Animator(() => speed);
    const stage = {
      lens: { zoom: 1, x: 0, y: 0 },
      projection: signal({ x: 0, y: 0, scale: 1, rotation: 0 }),
      camera: { view: { x: 0, y: 0, width: 400, height: 800 }, size: { width: 400, height: 800 } },
    };
    const moves = new CameraMoves(stage, animator);
    const leaning = moves.leanIn(points, 40);
    animator.advance(150);
    expect(stage.lens).not.toMatchObject({ zoom: 1, x: 0, y: 0 });
    speed = Infinity;
    await moves.leanOut();
    animator.advance(0);
    await leaning;
    expect(stage.lens).toMatchObject({ zoom: 1, x: 0, y: 0 });
  },
);

test('slow frames cost effects, one hitch does not, and quick frames earn them back', () => {
  const detail = new Detail();
  const shareAfter = (frames, milliseconds) => {
    for (const frame of range(frames)) detail.record(frame === 0 ? 400 : milliseconds);
    return detail.share;
  };
  const runs = [
    [40, 16],
    [20, 40],
    [60, 40],
    [40, 16],
    [400, 16],
  ];
  expect(runs.map((run) => shareAfter(...run))).toEqual([1, 0.5, 0.25, 0.25, 1]);
});
