import { allMaxBy, at, minBy } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import { outcomeAmong, type Outcome } from '../../../engine/ending';
import type { Seat } from '../../../engine/seats';
import { distance, TOLERANCE } from '../../../geometry';
import { TABLE_CENTRE } from '../maps/table';
import { canAct } from './actions';
import { pulseAll, type TurnDraft } from './combat';
import type { State } from './state';
import { contenders, livingTanks } from './tanks';

export function hasSomethingToDo(state: State): boolean {
  return state.phase === 'placing' || livingTanks(state, state.active).some((tank) => canAct(state, tank));
}

/** Ends this turn, and any that follow in which nothing can be done. */
export function endTurn(draft: TurnDraft, dice: Dice): void {
  do {
    if (draft.state.phase === 'fighting') pulseAll(draft, dice);
    passTurn(draft);
  } while (!draft.state.outcome && !hasSomethingToDo(draft.state));
}

function passTurn(draft: TurnDraft): void {
  const { state } = draft;
  const place = (seat: Seat): number => (seat - state.first + state.scores.length) % state.scores.length;
  const seats = contenders(state);
  const later = seats.filter((seat) => place(seat) > place(state.active));
  // Placing is round 0.
  const round = later.length > 0 ? state.round : state.round + 1;
  if (round > state.options.rounds) draft.add({ type: 'ended', outcome: judgeOnScore(state) });
  else
    draft.add({
      type: 'turn',
      seat: minBy(later.length > 0 ? later : seats, place),
      round,
      phase: round === 0 ? 'placing' : 'fighting',
    });
}

function judgeOnScore(state: State): Outcome {
  const nearness = (seat: Seat): number =>
    -Math.min(...livingTanks(state, seat).map((tank) => distance(at(state.tanks, tank).pose, TABLE_CENTRE)));
  return outcomeAmong(
    state,
    allMaxBy(
      allMaxBy(contenders(state), (seat) => at(state.scores, seat)),
      nearness,
      TOLERANCE,
    ),
    'round-limit',
  );
}
