import { sumBy } from 'es-toolkit';
import { allMaxBy, at, minBy } from '../../../basics/lists';
import { ok, type Result } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import { lastSideStanding, outcomeAmong, type Outcome } from '../../../engine/ending';
import { teamOf, type Seat } from '../../../engine/seats';
import type { Refusal } from '../../../text/phrase';
import { supplyCrate } from './crates';
import { resolveDrive, type TurnDraft } from './drive';
import { stepsFor } from './drive-routes';
import { cellDistance, type Cell } from './grid';
import type { Event, Intent, Player, State } from './state';
import { contenders, isOccupied, quietRoundsLeft, roundsToBoost, tankOf } from './tanks';
import { allCells, isDrivable, terrainAt } from './terrain';

export function decide(
  state: State,
  _seat: Seat,
  intent: Intent,
  dice: Dice,
): Result<readonly Event[], Refusal> {
  const draft = resolveDrive(state, intent);
  if (!draft.ok) return draft;
  passTurn(draft.value, dice);
  return ok(draft.value.events);
}

export function afterSeatLeft(draft: TurnDraft, dice: Dice): void {
  if (!contenders(draft.state).includes(draft.state.active)) passTurn(draft, dice);
}

function passTurn(draft: TurnDraft, dice: Dice): void {
  const outcome = judgeEnd(draft.state);
  if (outcome) {
    const isRazed = draft.events.some(({ type }) => type === 'razed');
    draft.add({ type: 'ended', outcome: isRazed ? { ...outcome, reason: 'headquarters' } : outcome });
    return;
  }
  while ((roundsToBoost(draft.state) ?? Infinity) <= 0) draft.add({ type: 'boosted' });
  const seats = contenders(draft.state);
  beginTurn(draft, seats.find((seat) => seat > draft.state.active) ?? at(seats, 0), dice);
}

function judgeEnd(state: State): Outcome | null {
  const seats = contenders(state);
  const victory = lastSideStanding(state, seats);
  if (victory || quietRoundsLeft(state) > 0) return victory;
  const mostRevivals = allMaxBy(seats, (seat) => pointsOf(state, seat).revivals);
  return outcomeAmong(
    state,
    allMaxBy(mostRevivals, (seat) => pointsOf(state, seat).level),
    'round-limit',
  );
}

/** The tie-breakers at the round limit, summed over the seat's teammates who are still in the match. */
export function pointsOf(state: State, seat: Seat): Pick<Player, 'revivals' | 'level'> {
  const team = teamOf(state, seat)
    .map((each) => at(state.players, each))
    .filter(({ out }) => !out);
  return { revivals: sumBy(team, ({ revivals }) => revivals), level: sumBy(team, ({ level }) => level) };
}

export function beginTurn(draft: TurnDraft, seat: Seat, dice: Dice): void {
  if (at(draft.state.players, seat).cell === null) {
    draft.add({
      type: 'revived',
      seat,
      cell: revivalCell(draft.state, seat),
      facing: at(draft.state.bases, seat).facing,
    });
  }
  supplyCrate(draft, dice);
  const roll = dice.roll(draft.state.die);
  draft.add({
    type: 'rolled',
    seat,
    roll,
    steps: stepsFor(draft.state.board, tankOf(draft.state, seat).cell, roll),
  });
}

/** The seat's base, or else the nearest free cell. One always exists, since each player has a base and no NPC is on one. */
export function revivalCell(state: State, seat: Seat): Cell {
  const base = at(state.bases, seat).cell;
  if (!isOccupied(state, base)) return base;
  const free = allCells(state.board).filter(
    (cell) => isDrivable(terrainAt(state.board, cell)) && !isOccupied(state, cell),
  );
  return minBy(free, (cell) => cellDistance(cell, base));
}
