import { partyChances } from '../../../analysis/party';
import { chancesFrom } from '../../../analysis/search';
import { at, maxBy } from '../../../basics/lists';
import { unwrap } from '../../../basics/result';
import type { Coach } from '../../../engine/bot';
import { areOneSide, teamOf, type Seat } from '../../../engine/seats';
import type { Phrase } from '../../../text/phrase';
import { aloneOnBoard } from '../party/orders';
import { ratePositions } from '../party/tactics';
import { hasCrate } from '../rules/crates';
import { resolveDrive } from '../rules/drive';
import { checkRoute } from '../rules/drive-routes';
import { makeCellName, sameCell } from '../rules/grid';
import { phrase } from '../rules/phrases';
import type { Intent, State, Types } from '../rules/state';
import { contenders, enemiesOf } from '../rules/tanks';
import { listChoices } from './choices';
import { dangerByFacing } from './danger';
import { lead, teamWorth } from './worth';

/** The log-odds of winning gained by a lead of one life. */
const ODDS_PER_LIFE = 1.2;
/** In a party, a shot that is expected to score this many points is worth mentioning. */
const FAIR_SHOT = 0.4;

/** Each seat's chance of winning, assuming that the active seat makes the best move with its current roll. */
function chances(state: State): number[] {
  if (state.party) return partyChances(state, state.outcome);
  const { after } = state.outcome
    ? { after: state }
    : maxBy(listChoices(state), (choice) => lead(choice.after, state.active));
  return chancesFrom(
    after.players.map((_, seat) =>
      teamOf(after, seat).every((each) => at(after.players, each).out)
        ? -Infinity
        : ODDS_PER_LIFE * teamWorth(after, seat),
    ),
    state.outcome,
    state,
  );
}

function explainOrder(state: State, intent: Intent, seat: Seat): Phrase {
  const { cell, facing } = unwrap(checkRoute(aloneOnBoard(state, seat), intent));
  const hasShot = ratePositions(state, seat).some(
    (position) => sameCell(position.cell, cell) && position.facing === facing && position.gain >= FAIR_SHOT,
  );
  const aim = hasCrate(state, cell) ? 'crate' : hasShot ? 'shot' : 'none';
  return phrase('why-order', { cell: makeCellName(cell), aim });
}

function explain(state: State, intent: Intent, seat: Seat): Phrase {
  return state.party ? explainOrder(state, intent, seat) : explainMove(state, intent);
}

function explainMove(state: State, intent: Intent): Phrase {
  const seat = state.active;
  const { events, state: after } = unwrap(resolveDrive(state, intent));
  const { cell, facing } = at(after.players, seat);
  if (!cell) return phrase('why-doomed');
  if (areOneSide(after, contenders(after))) return phrase('why-wins');
  const kill = events.find(({ type }) => type === 'destroyed' || type === 'npc-destroyed');
  const enemies = enemiesOf(after, seat);
  // Count only the next enemy to play: the board will have changed before later enemies move.
  const next = enemies.find((other) => other > seat) ?? at(enemies, 0);
  return phrase('why-stop', {
    cell: makeCellName(cell),
    deed: kill ? 'kill' : events.some(({ type }) => type === 'broke') ? 'break' : 'none',
    rolls: Math.round(dangerByFacing(after, seat, [next])(facing) * state.die),
    die: state.die,
  });
}

export const coach: Coach<Types> = { chances, explain };
