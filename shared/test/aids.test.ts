// The odds and threats that the pages show, held against the rules themselves.
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { luckOf, tallyReplay } from '@tabletop-tanks/shared/analysis/tally';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents, foldEntries } from '@tabletop-tanks/shared/engine/log';
import { judgeIntent } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { aimAt, mostExposed } from '@tabletop-tanks/shared/games/pencil-battle/bots/aim';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { bodyOf, livingTanks as pencilTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { riskByGuard, riskOfDestination, seatsInReach } from '@tabletop-tanks/shared/games/table-tank/risks';
import { beginTurn } from '@tabletop-tanks/shared/games/table-tank/rules/decide';
import { resolveDrive } from '@tabletop-tanks/shared/games/table-tank/rules/drive';
import { driveTo, legalDestinations } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { DIRECTIONS } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { strikeZone } from '@tabletop-tanks/shared/games/tank-wars/aids/strike-zone';
import { atNextTurn, Threats } from '@tabletop-tanks/shared/games/tank-wars/aids/threats';
import { TABLES } from '@tabletop-tanks/shared/games/tank-wars/maps/tables';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import {
  legalAttacks,
  moveRefusal,
  reachRefusal,
} from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { baseRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { PathChecker } from '@tabletop-tanks/shared/games/tank-wars/rules/path-checker';
import { enemiesOf, livingTanks, withTank } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { encloses } from '@tabletop-tanks/shared/geometry/outline';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { mean, range } from 'es-toolkit';
import fc from 'fast-check';

/** Positions from the middle of matches between bots. */
function positionsOf(module, requests, seats = ['easy', 'easy']) {
  return requests.flatMap((request, index) => {
    const options = unwrap(configureGame(module.rules, request, seats.length));
    const { first, entries } = playMatch(module, { options, seats, seed: `aids ${index}` });
    let state = first;
    return entries
      .slice(0, 150)
      .map((entry) => (state = foldEntries(module.rules, state, [entry])))
      .filter((each) => !each.outcome && each.phase !== 'placing');
  });
}

const holds = (positions, numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(positions.length - 1), fc.nat(), (index, pick) => void check(positions[index], pick)),
    { seed: 16, numRuns },
  );
const one = (items, pick) => items[pick % items.length];
const play = ({ rules }, state, intent, dice) =>
  applyEvents(rules, state, unwrap(judgeIntent(rules, state, state.active, intent, dice)).events);

describe('Tank Wars', () => {
  const maps = Object.keys(TABLES).map((map) => ({ map }));
  const positions = [
    ...positionsOf(tankWars, [...maps, ...maps]),
    ...positionsOf(tankWars, maps.slice(0, 2), ['easy', 'easy', 'easy']),
  ];

  test('each threat is a legal move and legal attacks, which do harm as often as it says', () => {
    let tried = 0;
    holds(positions, 60, (state, pick) => {
      const target = one(livingTanks(state, state.active), pick);
      const threat = one(new Threats(state).to(target).threats, pick);
      if (!threat) return;
      const { enemy, approach } = threat;
      const dice = seededDice(`threat ${pick}`);
      const start = atNextTurn(state, state.tanks[enemy].seat);
      const moved = approach.route
        ? play(tankWars, start, { type: 'move', tank: enemy, path: approach.route.path }, dice)
        : start;
      const left = range(800).map(() => {
        let now = moved;
        for (
          let attack;
          now.turn === start.turn &&
          !now.outcome &&
          (attack = legalAttacks(now, enemy).find((each) => each.target === target));
        )
          now = play(
            tankWars,
            now,
            { ...attack, rocket: attack.weapon === 'gun' && now.tanks[enemy].rockets > 0 },
            dice,
          );
        return now.tanks[target].hitPoints;
      });
      // Four standard errors at the most.
      expect(Math.abs(mean(left.map((points) => Number(points === 0))) - threat.kill)).toBeLessThan(0.07);
      expect(
        Math.abs(mean(left.map((points) => Number(points < state.tanks[target].hitPoints))) - threat.damage),
      ).toBeLessThan(0.07);
      tried++;
    });
    expect(tried).toBeGreaterThan(20);
  });

  test('all the threats together are at least the worst of them, and at most their sum', () => {
    holds(positions, 100, (state, pick) => {
      const { threats, damage, kill } = new Threats(state).to(one(livingTanks(state, state.active), pick));
      expect(damage).toBeCloseTo(1 - threats.reduce((safe, threat) => safe * (1 - threat.damage), 1), 9);
      expect(kill + 1e-9).toBeGreaterThanOrEqual(
        1 - threats.reduce((safe, threat) => safe * (1 - threat.kill), 1),
      );
      expect(kill).toBeLessThanOrEqual(damage + 1e-9);
    });
  });

  /** Where legal paths of three random pieces end. */
  function wanderings(state, tank, dice) {
    const checker = new PathChecker(state, tank);
    const piece = () => ({
      steer: ['straight', 'left', 'right'][dice.roll(3) - 1],
      length: 0.01 + (dice.uniform() * checker.move) / 2,
      reverse: dice.roll(4) === 1,
    });
    return range(150).flatMap(() => checker.follow([piece(), piece(), piece()]).value ?? []);
  }

  test('an attack that a random legal move opens is shown as a threat, and its target stands in the shaded zone', () => {
    const counts = { open: 0, threatened: 0, shaded: 0 };
    holds(positions, 280, (state, pick) => {
      const enemy = one(enemiesOf(state, state.active), pick);
      const next = atNextTurn(state, state.tanks[enemy].seat);
      if (!next || moveRefusal(next, enemy)) return;
      const attacks = wanderings(next, enemy, seededDice(`wander ${pick}`)).flatMap((pose) =>
        legalAttacks(withTank(next, enemy, { pose }), enemy),
      );
      for (const target of new Set(attacks.map((attack) => attack.target))) {
        const { pose, design } = state.tanks[target];
        counts.open++;
        counts.threatened += Number(
          new Threats(state).to(target).threats.some((threat) => threat.enemy === enemy),
        );
        counts.shaded += Number(
          strikeZone(state, enemy, baseRadius(design)).some((outline) =>
            encloses(
              outline.map(({ x, y }) => [x, y]),
              pose,
            ),
          ),
        );
      }
    });
    expect(counts.open).toBeGreaterThan(100);
    // Both try a spread of places, and so can miss a sliver between two obstacles.
    expect(counts.threatened / counts.open).toBeGreaterThanOrEqual(0.98);
    expect(counts.shaded / counts.open).toBeGreaterThanOrEqual(0.98);
  });

  test('the zone seen from where a tank stands holds only points that it has in range and in sight', () => {
    holds(positions, 40, (state, pick) => {
      const enemy = one(enemiesOf(state, state.active), pick);
      const [tank, victim] = [state.tanks[enemy], state.tanks[livingTanks(state, state.active)[0]]];
      const outline = strikeZone(state, enemy, baseRadius(victim.design))[0]?.map(({ x, y }) => [x, y]) ?? [
        [0, 0],
      ];
      const dice = seededDice(`points ${pick}`);
      for (const point of range(200).map(() =>
        advance(tank.pose, 360 * dice.uniform(), 18 * dice.uniform()),
      )) {
        const isOpen = ['gun', 'close'].some(
          (weapon) => !reachRefusal(state, tank, { ...victim, pose: point }, weapon),
        );
        if (encloses(outline, point)) expect([tank.pose, point, isOpen]).toEqual([tank.pose, point, true]);
      }
    });
  });

  test('nothing threatens in the ceasefire, after the last round, or while it is disabled', () => {
    const state = positions.find(
      (each) =>
        each.scores.length === 2 &&
        each.active === each.first &&
        new Threats(each).to(livingTanks(each, each.active)[0]).threats.length > 0,
    );
    const threatsIn = (position) => new Threats(position).to(livingTanks(state, state.active)[0]).threats;
    expect(threatsIn({ ...state, round: 1, scores: [0, 0, 0], first: state.active })).toEqual([]);
    expect(threatsIn({ ...state, round: state.options.rounds, first: 1 - state.active })).toEqual([]);
    expect(
      threatsIn({
        ...state,
        tanks: state.tanks.map((tank) => ({ ...tank, disabled: tank.seat !== state.active })),
      }),
    ).toEqual([]);
  });
});

describe('Table Tank', () => {
  const positions = positionsOf(
    tableTank,
    ['matchbox', 'back-garden', 'millpond', 'frozen-ford'].map((map) => ({ map })),
  );
  const after = (state, intent) => resolveDrive(state, intent).value?.state;
  const victimsOf = (state) =>
    legalDestinations(state)
      .flatMap((stop) => resolveDrive(state, { ...driveTo(stop), shoot: true }).value?.events ?? [])
      .filter(({ type, seat }) => type === 'destroyed' && seat !== state.active);

  /** The share of the other player's rolls with which some drive destroys the tank. */
  function trueRisk(state, seat) {
    if (!state.players[seat].cell) return 1;
    if (state.players[1 - seat].out) return 0;
    return mean(
      range(state.die).map((face) => {
        const draft = { state, add: (event) => (draft.state = tableTank.rules.apply(draft.state, event)) };
        beginTurn(draft, 1 - seat, { roll: () => face + 1 });
        return Number(victimsOf(draft.state).length > 0);
      }),
    );
  }

  test('the risk of a stop is that of its shot or of its safest guard, over every roll and reply', () => {
    const seen = new Set();
    holds(positions, 250, (state, pick) => {
      const stop = one(legalDestinations(state), pick);
      const fired = resolveDrive(state, { ...driveTo(stop), shoot: true }).value;
      const hasTarget =
        fired?.events.some(
          ({ type }) => type === 'promoted' || type === 'npc-destroyed' || type === 'destroyed',
        ) &&
        fired.events[1].passive === false &&
        fired.events[2].type !== 'broke';
      const endings = hasTarget
        ? [fired.state]
        : DIRECTIONS.map((face) => after(state, { ...driveTo(stop), face }));
      for (const ending of endings)
        expect(riskByGuard(ending, state.active)(ending.players[state.active].facing)).toBeCloseTo(
          trueRisk(ending, state.active),
          9,
        );
      expect(riskOfDestination(state, stop)).toBeCloseTo(
        Math.min(...endings.map((ending) => trueRisk(ending, state.active))),
        9,
      );
      seen.add(riskOfDestination(state, stop));
    });
    expect(seen.size).toBeGreaterThan(3);
  });

  test('a tank is marked as in danger exactly when this roll can destroy it', () => {
    holds(positions, 200, (state) =>
      expect(seatsInReach(state)).toEqual([...new Set(victimsOf(state).map(({ seat }) => seat))]),
    );
  });
});

test('in Pencil Battle, real flicks can kill the tank that is marked, and about as often as any other', () => {
  const positions = positionsOf(pencilBattle, [{}, { map: 'clean-sheet' }], ['normal', 'normal']).filter(
    (state) => mostExposed(state) !== null && state.again === null,
  );
  holds(positions, 12, (position) => {
    const state = { ...position, marks: [], active: 1 - position.active, acted: [] };
    const chanceAgainst = (target) =>
      Math.max(
        ...pencilTanks(state, state.active).map((tank) => {
          const [from, to] = [state.tanks[tank].at, state.tanks[target].at];
          const { power, chance } = aimAt(
            state.options,
            state.pencils[state.active],
            from,
            bodyOf(state, target),
          );
          const shot = {
            type: 'shoot',
            tank,
            power,
            direction: (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI,
          };
          const dice = seededDice('flicks');
          return chance < 0.02
            ? 0
            : mean(range(300).map(() => Number(!play(pencilBattle, state, shot, dice).tanks[target].alive)));
        }),
      );
    const marked = chanceAgainst(mostExposed(position));
    expect(marked).toBeGreaterThan(0.04);
    expect(marked + 0.15).toBeGreaterThan(
      Math.max(...pencilTanks(state, position.active).map(chanceAgainst)),
    );
  });
});

test.each([pencilBattle, tankWars, tableTank].map((module) => [module.title, module]))(
  'luck in %s averages 0, with a spread of about 1',
  (_title, module) => {
    const options = unwrap(configureGame(module.rules, module === tableTank ? { map: 'matchbox' } : {}, 2));
    const lucks = range(20).flatMap((seed) => {
      const { first, entries } = playMatch(module, {
        options,
        seats: ['easy', 'easy'],
        seed: `luck ${seed}`,
      });
      const tallies = tallyReplay(module, { header: { state: first }, entries });
      return [luckOf(tallies, 0), luckOf(tallies, 1)];
    });
    expect(Math.abs(mean(lucks))).toBeLessThan(0.5);
    expect(Math.abs(Math.sqrt(mean(lucks.map((luck) => luck ** 2))) - 1)).toBeLessThan(0.35);
  },
);
