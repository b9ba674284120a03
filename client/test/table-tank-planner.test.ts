import { signal } from '@preact/signals';
import { legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { makeCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { campaign, sketch } from '@tabletop-tanks/shared/games/table-tank/solo';
import { rules } from '@tabletop-tanks/shared/games/table-tank/rules/rules';
import { Aids } from '../src/games/table-tank/aids';
import { cellsToFrame } from '../src/games/table-tank/framing';
import { lessonSet } from '../src/games/table-tank/lessons';
import { PartyPlanner } from '../src/games/table-tank/party/planner';
import { Planner } from '../src/games/table-tank/planner';
import { promptFor } from '../src/games/table-tank/prompt';

const PHONE = { width: 360, height: 500 };

const NAMES = ['Ada', 'Ben'];

const plannerOf = (state, settings = {}) =>
  new Planner({ state: signal(state), actor: signal(state.active), submit: () => undefined, ...settings });

describe('planning a turn of Table Tank', () => {
  test('in a puzzle every route reads the same until it is confirmed, and the answer can be entered', async () => {
    const { puzzles, daily } = lessonSet();
    for (const { position, solution } of [...puzzles, await daily(1)]) {
      const planner = plannerOf(position, { isUnaided: true });
      const stepOut = (route) => {
        planner.reset();
        for (const direction of route) planner.step(direction);
        return planner.legalPlan;
      };
      const tells = legalDestinations(position).map(({ route }) => {
        const { intent, canFire, mayTurn, death, shot, tank } = stepOut(route);
        const isPredicted = shot.victim !== null || shot.end !== tank.cell;
        return JSON.stringify([
          promptFor(planner, NAMES),
          intent.shoot === canFire,
          mayTurn,
          death,
          isPredicted,
        ]);
      });
      expect(new Set(tells).size).toBe(1);
      expect(stepOut(solution[0].route).intent).toEqual({
        type: 'drive',
        route: solution[0].route,
        shoot: true,
      });
    }
  });

  test('a target is attacked only from stops that the tank survives, each in turn', () => {
    // The enemy on c3 guards b3, and can be shot from c2 and c4.
    const planner = plannerOf(sketch('...../...../1.2../...../...../base 2 facing west', 5));
    const stops = [1, 2, 3].map(() => planner.attack({ x: 2, y: 2 }) && planner.legalPlan.tank);
    expect(stops.map(({ cell }) => makeCellName(cell)).join()).toMatch(/^(c2,c4,c2|c4,c2,c4)$/);
    expect(promptFor(planner, NAMES).text).toMatch(/Your shot destroys .?Ben/);
    expect(planner.attack({ x: 3, y: 3 })).toBe(false);
  });
});

describe('planning an order in a party', () => {
  const { position } = lessonSet().lessons.find(({ id }) => id === 'party');
  const plan = () => {
    const context = { state: signal(position), actor: signal(0), order: signal(null) };
    const planner = new PartyPlanner({ ...context, submit: (intent) => (context.order.value = intent) });
    return { ...context, planner };
  };

  test('an order that is in stays drawn, stands while another is tried, and can be replaced', () => {
    const { planner, order } = plan();
    order.value = { type: 'drive', route: ['east', 'south'] };
    expect([makeCellName(planner.head), planner.isOrdered]).toEqual(['c2', true]);
    planner.setChoices({ route: ['east', 'east'] });
    expect([order.value.route, planner.isOrdered]).toEqual([['east', 'south'], false]);
    planner.confirm();
    expect([order.value, planner.isOrdered]).toEqual([{ type: 'drive', route: ['east', 'east'] }, true]);
  });

  test('a lane names the enemies whose routes can end in it', () => {
    const { planner } = plan();
    const enemiesAfter = (route) => {
      planner.setChoices({ route });
      return planner.enemiesOn(planner.laneFrom(planner.legalPlan.tank));
    };
    expect([enemiesAfter(['east', 'south']), enemiesAfter(['west', 'south'])]).toEqual([[1], []]);
  });

  test('a plan is shown neither to the next player at the device nor in the next round', () => {
    for (const moveOn of [
      ({ actor }) => (actor.value = 1),
      ({ state }) => (state.value = rules.apply(position, { type: 'rolled-for-all', roll: 2 })),
    ]) {
      const planning = plan();
      planning.planner.setChoices({ route: ['east', 'south'] });
      moveOn(planning);
      expect(planning.planner.route).toEqual([]);
    }
  });
});

test('the camera frames the flag of every lesson and mission of Table Tank', () => {
  const goals = [
    ...lessonSet().lessons,
    ...campaign.missions().map(({ position, objective }) => ({ position, flag: objective.flag })),
  ].filter(({ flag }) => flag);
  expect(goals.length).toBeGreaterThan(4);
  for (const { position, flag } of goals) expect(cellsToFrame(position, PHONE, flag)).toContainEqual(flag);
});

test('the camera leaves out a far enemy only where cells would be too small to tap', () => {
  const [near, far] = [
    { x: 3, y: 3 },
    { x: 31, y: 31 },
  ];
  const position = {
    board: Array(32).fill('.'.repeat(32)),
    players: [{ cell: near }, { cell: far }],
    active: 0,
    steps: 2,
  };
  expect(cellsToFrame(position, PHONE)).toEqual([
    { x: 1, y: 1 },
    { x: 5, y: 5 },
  ]);
  expect(cellsToFrame(position, { width: 1920, height: 1080 })).toContainEqual(far);
});

describe('peeks at the risks', () => {
  const position = sketch('...../...../1..2./...../...../base 2 facing west', 1);
  const showsRisks = (planner) => new Aids(planner, true).byDestination.value.size > 0;
  const rationed = (state, draftKey) => plannerOf(state, { hasAids: true, rationsAids: true, draftKey });

  test('each shows the risks for one turn, a second tap or tab costs none, and the fourth is refused', () => {
    const seen = [1, 3, 5, 7].map((turn) => {
      const planner = rationed({ ...position, turn }, 'AAAA');
      const before = showsRisks(planner);
      planner.peeks.peek();
      planner.peeks.peek();
      const otherTab = rationed({ ...position, turn }, 'AAAA');
      return [before, showsRisks(planner), showsRisks(otherTab), otherTab.peeks.left.value];
    });
    expect(seen).toEqual([
      [false, true, true, 2],
      [false, true, true, 1],
      [false, true, true, 0],
      [false, false, false, 0],
    ]);
    expect(rationed({ ...position, active: 1 }, 'AAAA').peeks.left.value).toBe(3);
    expect(rationed(position, 'BBBB').peeks.left.value).toBe(3);
  });

  test('without one, a tap does not pick the safest way to guard', () => {
    const planner = rationed(position, 'CCCC');
    const guards = () => planner.destinations.value.map((stop) => (planner.choose(stop), planner.facing));
    expect(guards()).toEqual(planner.destinations.value.map(({ facing }) => facing));
    planner.peeks.peek();
    expect(guards()).not.toEqual(planner.destinations.value.map(({ facing }) => facing));
  });

  test('a handicap shows them all, unless the host has turned aids off', () => {
    const players = position.players.map((player) => ({ ...player, allRisks: true }));
    expect(showsRisks(rationed({ ...position, players }, 'DDDD'))).toBe(true);
    expect(showsRisks(plannerOf({ ...position, players }, { hasAids: false, rationsAids: true }))).toBe(
      false,
    );
  });
});
