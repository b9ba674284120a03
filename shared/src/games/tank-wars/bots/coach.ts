import { sumBy } from 'es-toolkit';
import { partyChances } from '../../../analysis/party';
import { chancesFrom } from '../../../analysis/search';
import { at } from '../../../basics/lists';
import { unwrap } from '../../../basics/result';
import type { Coach } from '../../../engine/bot';
import { teamOf, type Seat } from '../../../engine/seats';
import type { Phrase } from '../../../text/phrase';
import { tankName } from '../describe';
import { explainOrder } from '../party/tactics';
import { hasAttacked, legalAttacks } from '../rules/actions';
import { blowsOf, rollNeeded } from '../rules/blows';
import { hasHill, isOnObjective, objectivesOf } from '../rules/objectives';
import { oddsOfBlow } from '../rules/odds';
import { PathChecker } from '../rules/path-checker';
import { phrase } from '../rules/phrases';
import { gapToEnemy } from '../rules/retreat';
import type { Intent, State, Types } from '../rules/state';
import { livingTanks, teamScore, withTank } from '../rules/tanks';
import { bestAttack, firepower, standingWorth, threatOf } from './worth';

/** The log-odds of winning gained by being a whole army ahead. */
const ODDS_PER_ARMY = 5;
const ODDS_PER_SCORE = 0.3;
/** The discount on an attack for each turn that the tank must wait to make it. */
const WAITING_SHARE = 0.5;

/** The expected value of a tank's attacks in the rest of this turn and in its next turn. */
function nextAttackWorth(state: State, index: number): number {
  const tank = at(state.tanks, index);
  const threat = threatOf(state, index);
  if (tank.seat !== state.active) return WAITING_SHARE * threat;
  const now =
    tank.moved || hasAttacked(tank) ? firepower(state, index) : Math.max(firepower(state, index), threat);
  return now + WAITING_SHARE ** 2 * threat;
}

function chances(state: State): number[] {
  if (state.party) return partyChances(state, state.outcome);
  const { scores, tanks, round, options } = state;
  const ofTeam = (seat: Seat, worth: (member: Seat) => number): number => sumBy(teamOf(state, seat), worth);
  const forces = scores.map((_, seat) =>
    ofTeam(seat, (member) =>
      sumBy(
        tanks.filter((tank) => tank.seat === member),
        standingWorth,
      ),
    ),
  );
  const lateness = (round / options.rounds) ** (options.goal === 'ground' ? 2 : 4);
  const strengths = forces.map((force, seat) => {
    const nextAttack = ofTeam(seat, (member) =>
      sumBy(livingTanks(state, member), (tank) => nextAttackWorth(state, tank)),
    );
    return force === 0
      ? -Infinity
      : ((1 - lateness) * ODDS_PER_ARMY * (force + nextAttack)) / Math.max(...forces) +
          lateness * ODDS_PER_SCORE * teamScore(state, seat);
  });
  return chancesFrom(strengths, state.outcome, state);
}

function explain(state: State, intent: Intent, seat: Seat): Phrase {
  switch (intent.type) {
    case 'order':
      return explainOrder(state, seat, intent);
    case 'place':
      return phrase('why-place');
    case 'end-turn':
      return phrase('why-end', {
        attacks: livingTanks(state, state.active).some((tank) => legalAttacks(state, tank).length > 0)
          ? 'some'
          : 'none',
      });
    case 'smoke':
      return phrase('why-smoke', {
        tank: tankName(state, intent.tank),
        needed: rollNeeded({ ...at(state.tanks, intent.tank), inSmoke: true }),
      });
    case 'attack': {
      const { damage, kill } = oddsOfBlow(state, at(blowsOf(state, intent), 0));
      return phrase('why-attack', { target: tankName(state, intent.target), damage, kill });
    }
    case 'move': {
      const mover = at(state.tanks, intent.tank);
      const pose = unwrap(new PathChecker(state, intent.tank).follow(intent.path));
      const after = withTank(state, intent.tank, { pose, spent: hasAttacked(mover) });
      const [tank, best] = [tankName(state, intent.tank), bestAttack(after, intent.tank)];
      if (best) return phrase('why-advance', { tank, target: tankName(state, best.attack.target) });
      if (objectivesOf(state.options).some((objective) => isOnObjective({ ...mover, pose }, objective)))
        return phrase(hasHill(state.options) ? 'why-hill' : 'why-hold', { tank });
      return phrase('why-position', { tank, gap: gapToEnemy(state, { ...mover, pose }) });
    }
  }
}

export const coach: Coach<Types> = { chances, explain };
