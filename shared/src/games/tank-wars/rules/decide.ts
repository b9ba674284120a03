import { at } from '../../../basics/lists';
import { fail, ok, type Result } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import { Draft } from '../../../engine/draft';
import { lastSideStanding } from '../../../engine/ending';
import type { Seat } from '../../../engine/seats';
import type { Refusal } from '../../../text/phrase';
import { attackRefusal, hasAttacked, moveRefusal, smokeRefusal } from './actions';
import { apply } from './apply';
import { resolveAttack, type TurnDraft } from './combat';
import { roundPose, type Path } from './path';
import { PathChecker } from './path-checker';
import { phrase } from './phrases';
import { formationRefusal, isPlacingTogether } from './placing';
import type { Event, Intent, Pose, State } from './state';
import { contenders } from './tanks';
import { endTurn, hasSomethingToDo } from './turns';

export function decide(
  state: State,
  seat: Seat,
  intent: Intent,
  dice: Dice,
): Result<readonly Event[], Refusal> {
  const draft = new Draft(state, apply);
  const refusal = carryOut(draft, seat, intent, dice);
  if (refusal) return fail(refusal);

  const outcome = lastSideStanding(state, contenders(draft.state), contenders(state));
  if (outcome) draft.add({ type: 'ended', outcome });
  else if (intent.type === 'place' || intent.type === 'end-turn') endTurn(draft, dice);
  else afterSeatLeft(draft, dice);
  return ok(draft.events);
}

/** Ends the active seat's turn if it is out of the match or has nothing left to do. */
export function afterSeatLeft(draft: TurnDraft, dice: Dice): void {
  if (isPlacingTogether(draft.state)) return;
  if (!contenders(draft.state).includes(draft.state.active) || !hasSomethingToDo(draft.state))
    endTurn(draft, dice);
}

/** Adds the intent's events to the draft, or returns a refusal. */
function carryOut(draft: TurnDraft, seat: Seat, intent: Intent, dice: Dice): Refusal | null {
  const { state } = draft;
  switch (intent.type) {
    case 'place':
      return place(draft, seat, intent.tanks.map(roundPose));
    case 'move':
      return moveRefusal(state, intent.tank) ?? move(draft, intent.tank, intent.path);
    case 'attack': {
      const refusal = attackRefusal(state, intent);
      if (!refusal) resolveAttack(draft, intent, dice);
      return refusal;
    }
    case 'smoke': {
      const refusal = smokeRefusal(state, intent.tank);
      if (!refusal) draft.add({ type: 'smoked', tank: intent.tank });
      return refusal;
    }
    case 'end-turn':
      return state.phase === 'placing' ? phrase('place-first') : null;
    case 'order':
      return phrase('party-only');
  }
}

function place(draft: TurnDraft, seat: Seat, tanks: readonly Pose[]): Refusal | null {
  const refusal = formationRefusal(draft.state, seat, tanks);
  if (!refusal) draft.add({ type: 'placed', seat, tanks });
  return refusal;
}

function move(draft: TurnDraft, tank: number, path: Path): Refusal | null {
  const checker = new PathChecker(draft.state, tank);
  const to = checker.follow(path);
  if (!to.ok) return to.error;
  draft.add({
    type: 'moved',
    tank,
    path,
    radius: checker.turnRadius,
    to: to.value,
    spent: hasAttacked(at(draft.state.tanks, tank)),
  });
  return null;
}
