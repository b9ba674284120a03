import { allMaxBy, at, minBy } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { outcomeAmong, type Outcome } from '../../../engine/ending';
import { areEnemies, type Seat } from '../../../engine/seats';
import { distance, round as roundLength, TOLERANCE } from '../../../geometry/point';
import { TABLE_CENTRE } from '../maps/table';
import { canAct } from './actions';
import { pulseAll, type TurnDraft } from './combat';
import { holderOf, objectivesOf, pointsPerObjective } from './objectives';
import { frontGap, isRetreating, retreatPenalty } from './retreat';
import type { State } from './state';
import { contenders, livingTanks, teamScore } from './tanks';

export function hasSomethingToDo(state: State): boolean {
  return state.phase === 'placing' || livingTanks(state, state.active).some((tank) => canAct(state, tank));
}

/** Ends this turn, and skips any following turns in which the active seat can do nothing. */
export function endTurn(draft: TurnDraft, dice: Dice): void {
  do {
    if (isRetreating(draft.state))
      draft.add({ type: 'fled', seat: draft.state.active, points: retreatPenalty(draft.state) });
    if (draft.state.phase === 'fighting') pulseAll(draft, dice);
    passTurn(draft);
  } while (!draft.state.outcome && !hasSomethingToDo(draft.state));
}

/** Whether EMPs have disabled all of the active seat's tanks. */
export function isTurnLost(state: State): boolean {
  const tanks = livingTanks(state, state.active);
  return tanks.length > 0 && tanks.every((tank) => at(state.tanks, tank).disabled);
}

const orderInRound = ({ first, scores }: State, seat: Seat): number =>
  (seat - first + scores.length) % scores.length;

/** The round in which the seat next starts a turn. */
export function nextRoundOf(state: State, seat: Seat): number {
  return orderInRound(state, seat) > orderInRound(state, state.active) ? state.round : state.round + 1;
}

function passTurn(draft: TurnDraft): void {
  const { state } = draft;
  const seat = minBy(
    contenders(state),
    (next) => nextRoundOf(state, next) * state.scores.length + orderInRound(state, next),
  );
  const round = nextRoundOf(state, seat);
  if (round > state.options.rounds) return draft.add({ type: 'ended', outcome: judgeOnScore(state) });
  beginTurn(draft, seat, round);
}

/** Starts round 1, after all seats have placed their tanks at once. */
export function beginFighting(draft: TurnDraft): void {
  const { state } = draft;
  beginTurn(
    draft,
    minBy(contenders(state), (seat) => orderInRound(state, seat)),
    1,
  );
}

function beginTurn(draft: TurnDraft, seat: Seat, round: number): void {
  // Tanks are placed in round 0.
  draft.add({ type: 'turn', seat, round, phase: round === 0 ? 'placing' : 'fighting' });
  scoreObjectives(draft, seat);
  if (draft.state.options.noRunning && round > 0)
    draft.add({ type: 'measured', gap: Math.max(0, roundLength(frontGap(draft.state))) });
}

/** Scores a side's objectives at the start of its first turn of each round, so it must hold them through enemy turns. */
function scoreObjectives(draft: TurnDraft, seat: Seat): void {
  const { state } = draft;
  const isPartner = (other: Seat | null): boolean => other !== null && !areEnemies(state, seat, other);
  if (
    contenders(state).some(
      (other) => isPartner(other) && orderInRound(state, other) < orderInRound(state, seat),
    )
  )
    return;
  for (const [place, circle] of objectivesOf(state.options).entries())
    if (isPartner(holderOf(state, circle)))
      draft.add({ type: 'held', seat, place, points: pointsPerObjective(state.options) });
}

function judgeOnScore(state: State): Outcome {
  const leaders = allMaxBy(contenders(state), (seat) => teamScore(state, seat));
  if (state.options.mustScore && teamScore(state, at(leaders, 0)) === 0)
    return outcomeAmong(state, leaders, 'no-score');
  const nearest = allMaxBy(leaders, (seat) => -gapToCentre(state, seat), TOLERANCE);
  return outcomeAmong(state, nearest, 'round-limit');
}

/** How far the seat's nearest tank is from the centre of the table, which breaks a tied score. */
export function gapToCentre(state: State, seat: Seat): number {
  return Math.min(
    ...livingTanks(state, seat).map((tank) => distance(at(state.tanks, tank).pose, TABLE_CENTRE)),
  );
}
