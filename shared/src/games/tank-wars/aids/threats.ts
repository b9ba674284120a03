// What the enemy can do to a tank on its next turn, by attacks aimed at it. Blasts and EMPs are left out.
import { range, sum } from 'es-toolkit';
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

/** Its odds are for all of the enemy's attacks in the turn, with rockets while they last. */
interface Threat extends Harm {
  readonly enemy: number;
  readonly approach: Approach;
}

/** Its odds are for every one of these enemies attacking. */
export interface Danger extends Harm {
  readonly threats: readonly Threat[];
}

/** The chance of each loss of hit points, from none to all. */
type Losses = readonly number[];

/** The position at the start of the seat's next turn, if nothing moves till then. Null if it will have none. */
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

/** A rocket is spent only by a hit, so each attack splits into a hit and a miss. */
function afterAttacks(
  losses: Losses,
  state: State,
  [attack, ...rest]: readonly Attack[],
  rockets: number,
): Losses {
  if (!attack) return losses;
  const rocket = attack.weapon === 'gun' && rockets > 0;
  const hit = chanceToHit(rollNeeded(at(state.tanks, attack.target)));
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

function harmOf(hitPoints: number, approaches: readonly Approach[]): Harm {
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

/** The dangers in one position. Each enemy's ways of getting about are worked out once. */
export class Threats {
  private readonly approaches = new Map<number, Approaches | null>();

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

  private approachesOf(enemy: number): Approaches | null | undefined {
    if (!this.approaches.has(enemy)) {
      const next = atNextTurn(this.state, at(this.state.tanks, enemy).seat);
      this.approaches.set(enemy, next && new Approaches(next, enemy));
    }
    return this.approaches.get(enemy);
  }
}
