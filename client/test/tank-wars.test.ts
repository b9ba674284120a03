// What Tank Wars shows, as far as it needs no browser.
import { signal } from '@preact/signals';
import { PIRATE_TANK, tank } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { isCeasefire } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { CLASS_IDS, SPECIALTY_IDS } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { sketch } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { parseOutline } from '@tabletop-tanks/shared/geometry/outline';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf, signedDistance } from '@tabletop-tanks/shared/geometry/shape';
import { range, uniqBy } from 'es-toolkit';
import { moved, turned } from '../src/board/art/model';
import { Animator } from '../src/board/stage/animator';
import { LineUp } from '../src/games/common/scene/line-up';
import { Aids } from '../src/games/tank-wars/aids';
import { sceneryOf } from '../src/games/tank-wars/art/scenery';
import { lengthOfModel, tankModel } from '../src/games/tank-wars/art/tank';
import { campaign } from '../src/games/tank-wars/campaign';
import { FeltDice } from '../src/games/tank-wars/dice';
import { enlargement } from '../src/games/tank-wars/footprint';
import { Orders } from '../src/games/tank-wars/orders';
import { promptFor, shortCard } from '../src/games/tank-wars/prompt';
import { tagsOf } from '../src/games/tank-wars/tags';
import { t } from '../src/games/tank-wars/text';

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

function ordersFor(own, enemies, hasAids = true) {
  const state = signal(sketch([own, enemies], { map: {}, budget: 300 }));
  const [past, actor] = [signal([]), signal(0)];
  const context = { state, past, hasAids, actor, stage: { onClear() {} } };
  const orders = new Orders(context, new LineUp(context));
  const act = (intent) => {
    for (const event of tankWars.rules.decide(state.value, 0, intent, { roll: () => 1 }).value) {
      past.value = [...past.value, { event, before: state.value }];
      state.value = tankWars.rules.apply(state.value, event);
    }
  };
  return { orders, act, actor, aids: new Aids(orders, hasAids) };
}

test('a tank is as many real studs long as the rules say, and at least 24 px from any distance', () => {
  const designs = CLASS_IDS.map((kind) => ({ ...PIRATE_TANK, class: kind }));
  expect(designs.map((design) => Math.round(lengthOfModel(design) / 0.315))).toEqual([4, 6, 9, 12]);
  for (const design of designs)
    expect(2 * lengthOfModel(design) * enlargement(design, 2)).toBeGreaterThan(24);
});

test('every class, specialty, rocket fired and stage of damage changes the model', () => {
  const design = tank('', 'heavy', [8, 9, 5, 4]);
  const looks = [
    ...CLASS_IDS.map((kind) => ({ design: { ...design, class: kind } })),
    ...SPECIALTY_IDS.map((specialty) => ({ design: { ...design, specialties: [specialty] } })),
    ...[0, 1].map((rockets) => ({ design: { ...design, specialties: ['rocket'] }, rockets })),
    ...[15, 8, 1].map((hitPoints) => ({ design, hitPoints })),
    { design, disabled: true },
  ];
  expect(uniqBy(looks, (look) => JSON.stringify(tankModel({ seat: 0, ...look })))).toEqual(looks);
});

test.each([
  ['a sliver', '20,10 30,10.01 20,10.01', false],
  ['a slanting wall', '20,10 21,9 29,17 28,18', true],
  ['a corner', '15,7 19,7 19,9 17,9 17,11 15,11', true],
  ['a square', '20,10 25,10 25,15 20,15', true],
  ['a triangle', '20,10 30,12 24,20', true],
  ['a crescent', '20,10 28,12 31,18 28,24 20,26 26,18', true],
  ['half the table', '10,2 38,2 38,34 10,34', true],
])('the scenery of %s stands within its outline', (_name, text, hasProps) => {
  const outline = parseOutline(text);
  const [{ props }] = sceneryOf({ obstacles: [outline] });
  const feet = props
    .flatMap(({ x, y, heading, model }) => moved(turned(model, heading), { x, y }))
    .flatMap((part) => part.base?.filter(({ z }) => z < 0.3) ?? []);
  expect(feet.length > 0).toBe(hasProps);
  expect(Math.max(0, ...feet.map((foot) => signedDistance(polygonOf(outline), foot)))).toBeLessThan(0.25);
});

test('among twenty tanks, at most three are labelled, whatever is being planned', () => {
  const column = (x) => range(10).map((index) => [PIRATE_TANK, x, 3 + 3.3 * index]);
  const { orders, aids } = ordersFor(column(16), column(27));
  const steps = [
    () => undefined,
    () => orders.driveToward({ x: 21, y: 4 }),
    () => (orders.pointed.value = 12),
    () => orders.aimAt(10),
  ];
  expect(steps.map((step) => (step(), tagsOf(orders, aids, 10).length))).toEqual([1, 2, 3, 2]);
});

test('a watcher sees the names of the last tank to act and its target', () => {
  const named = (name, x, y) => [{ ...PIRATE_TANK, name }, x, y];
  const { orders, aids, act, actor } = ordersFor(
    [named('Idle', 10, 10), named('Gun', 20, 18)],
    [named('Far', 40, 30), named('Prey', 28, 18)],
  );
  actor.value = null;
  expect(tagsOf(orders, aids, 10)).toEqual([]);
  act({ type: 'attack', tank: 1, target: 3 });
  expect(tagsOf(orders, aids, 10).map(({ key }) => plain(JSON.parse(key)[1]))).toEqual(['Prey', 'Gun']);
});

test.each([
  ['emp', 24, true, 'Your EMP strikes it as the turn ends: 45% to disable.'],
  ['emp', 34, true, 'Get within 6 in, and your EMP strikes it: 45% to disable.'],
  ['emp', 24, false, 'Your EMP strikes it as the turn ends.'],
  ['shield-generator', 30, true, 'Your shield cuts its chance to hurt you from 39% to <1%.'],
  ['shield-generator', 24, true, 'It is inside your shield, which stops only what crosses the ring.'],
])('a tank with %s that taps an enemy at x = %s says what it will do', (specialty, x, hasAids, text) => {
  const { orders } = ordersFor(
    [[tank('Own', 'medium', [4, 12, 5, 2], specialty), 20, 18]],
    [[PIRATE_TANK, x, 18]],
    hasAids,
  );
  orders.aimAt(1);
  expect(promptFor(orders).text).toBe(text);
});

test('the prompt tells how an attack ended until another tank acts', () => {
  const smoker = tank('Smoker', 'medium', [4, 12, 5, 2], 'smoke-launcher');
  const { orders, act } = ordersFor(
    [
      [PIRATE_TANK, 20, 18],
      [smoker, 10, 10],
      [PIRATE_TANK, 10, 26],
    ],
    [[PIRATE_TANK, 28, 18]],
  );
  act({ type: 'attack', tank: 0, target: 3 });
  expect(promptFor(orders).text).toBe('Miss · Tap the dots to move.');
  act({ type: 'smoke', tank: 1 });
  expect(promptFor(orders).text).toBe('Tap the dots to move.');
});

test.each([0, -Math.PI / 2])(
  'the dice show their rolls, on the felt and clear of the fight, on a board turned by %s',
  async (rotation) => {
    const pieces = [];
    const stage = {
      projection: signal({ x: 0, y: rotation ? 480 : 0, scale: 10, rotation }),
      camera: { view: { x: 0, y: 0, width: 480, height: 480 } },
    };
    const world = {
      stage,
      animator: new Animator(() => Infinity),
      sound() {},
      add: (piece) => (pieces.push(piece), piece),
    };
    const tanks = [
      [18, 18],
      [28, 18],
      [29, 15],
      [29, 21],
    ].map(([x, y]) => ({ x, y, radius: 2 }));
    const blow = { damage: [6, 5, 4, 3, 2], armor: [1, 2], shields: [{ dice: [3] }] };
    const dice = new FeltDice(world, { caption() {} }, { roll: 5, hit: true }, blow, tanks, tanks);
    await dice.throwToHit();
    await dice.throwDamage();
    expect(pieces.map(({ body }) => body.key.slice(4)).join()).toBe(
      'accuracy 5,damage 6,damage 5,damage 4,damage 3,damage 2,armor 1,armor 2,shield 3',
    );
    for (const die of pieces) {
      expect([die.x > 0, die.x < 48, die.y > 0, die.y < 36]).toEqual([true, true, true, true]);
      expect(Math.min(...tanks.map((each) => distance(each, die)))).toBeGreaterThan(2);
    }
  },
);

test('a card counts the rockets that are left, and says that a tank is disabled', () => {
  const state = sketch([[[PIRATE_TANK, 20, 18, 0, { rockets: 1, disabled: true }]], [[PIRATE_TANK, 30, 18]]]);
  expect(plain(shortCard(state, 0))).toBe('Pirate Tank 1: 8/8 hit points · Rocket ×1 · Disabled');
});

test('a chance is shown as 0% or 100% only if it is impossible or certain', () => {
  const hint = (damage, kill) => t('why-attack', { target: 'it', damage, kill }).match(/[<>]?\d+%/g);
  expect([hint(0.002, 0), hint(1, 0.998), hint(0.5, 0.006)]).toEqual([
    ['<1%', '0%'],
    ['100%', '>99%'],
    ['50%', '1%'],
  ]);
  expect(t('percent', { chance: 0.0001 })).toBe('<0.1%');
});

test('a mission that opens with a ceasefire says so in its briefing', () => {
  const ids = campaign.campaign
    .missions()
    .filter(({ position }) => isCeasefire(position))
    .map(({ id }) => id);
  expect(ids).toContain('supplies');
  for (const id of ids) expect(campaign.textOf(id).briefing).toContain('round 1');
});
