// Estimates the damage that enemies can do to a tank next turn by direct attacks. Ignores blasts and EMPs.
import { memoize, range, sum } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Seat } from '../../../engine/seats';
import { attacksLeft, weaponOf } from '../rules/actions';
import { apply } from '../rules/apply';
import { blowsOf, diceAgainst, rollNeeded } from '../rules/blows';
import { chanceToHit, resultsOf, type Odds } from '../rules/odds';
import type { Attack, State } from '../rules/state';
import { enemiesOf, withTank } from '../rules/tanks';
import { nextRoundOf } from '../rules/turns';
import { Approaches, type Approach } from './approach';

export type Harm = Pick<Odds, 'damage' | 'kill'>;

/** One enemy's threat. The odds cover all its attacks in one turn, using rockets while it has any. */
interface Threat extends Harm {
  readonly enemy: number;
  readonly approach: Approach;
}

/** The combined threat. The odds assume that every enemy in `threats` attacks. */
export interface Danger extends Harm {
  readonly threats: readonly Threat[];
}

/** A probability distribution: item `n` is the chance of losing `n` hit points. */
type Losses = readonly number[];

/** The state at the start of the seat's next turn, if no tank moves before then. Null if it gets no further turn. */
export function atNextTurn(state: State, seat: Seat): State | null {
  const round = nextRoundOf(state, seat);
  return state.outcome || state.phase === 'placing' || round > state.options.rounds
    ? null
    : apply(state, { type: 'turn', seat, round, phase: 'fighting' });
}

function afterHit(losses: Losses, state: State, attack: Attack): Losses {
  const blow = at(blowsOf(state, attack), 0);
  const after = losses.map(() => 0);
  for (const { result, chance } of resultsOf(blow.dice, diceAgainst(state, blow)))
    losses.forEach((sofar, loss) => {
      const total = Math.min(loss + result, losses.length - 1);
      after[total] = at(after, total) + sofar * chance;
    });
  return after;
}

/** Only a hit spends a rocket, so the calculation branches on whether each attack hits. */
function afterAttacks(
  losses: Losses,
  state: State,
  [attack, ...rest]: readonly Attack[],
  rockets: number,
): Losses {
  if (!attack) return losses;
  const rocket = attack.weapon === 'gun' && rockets > 0;
  const hit = chanceToHit(rollNeeded(at(state.tanks, attack.target), state.options));
  const next = withTank(state, attack.tank, {
    shots: at(state.tanks, attack.tank).shots + Number(attack.weapon === 'gun'),
  });
  const ifHit = afterAttacks(
    afterHit(losses, state, { ...attack, rocket }),
    next,
    rest,
    rockets - Number(rocket),
  );
  return afterAttacks(losses, next, rest, rockets).map(
    (ifMiss, loss) => hit * at(ifHit, loss) + (1 - hit) * ifMiss,
  );
}

export function harmOf(hitPoints: number, approaches: readonly Omit<Approach, 'route'>[]): Harm {
  const losses = approaches.reduce<Losses>(
    (sofar, { state, attacks }) => {
      const tank = at(state.tanks, at(attacks, 0).tank);
      const all = attacks.flatMap((attack) =>
        range(attacksLeft(tank, weaponOf(tank, attack))).map(() => attack),
      );
      return afterAttacks(sofar, state, all, tank.rockets);
    },
    range(hitPoints + 1).map((loss) => Number(loss === 0)),
  );
  return { damage: sum(losses.slice(1)), kill: at(losses, hitPoints) };
}

/** Works out the threats to tanks in one state, caching each enemy's pathfinding. */
export class Threats {
  private readonly approachesOf = memoize((enemy: number) => {
    const next = atNextTurn(this.state, at(this.state.tanks, enemy).seat);
    return next && new Approaches(next, enemy);
  });

  constructor(private readonly state: State) {}

  to(target: number): Danger {
    const { seat, hitPoints } = at(this.state.tanks, target);
    const threats = enemiesOf(this.state, seat).flatMap((enemy) => {
      const approach = this.approachesOf(enemy)?.to(target);
      return approach ? [{ enemy, approach, ...harmOf(hitPoints, [approach]) }] : [];
    });
    const approaches = threats.map(({ approach }) => approach);
    return { threats, ...harmOf(hitPoints, approaches) };
  }
}
