import type { Dice } from '../../../engine/dice';
import { Draft } from '../../../engine/draft';
import type { Departure, Seat } from '../../../engine/game';
import { at } from '../../../basics/lists';
import type { Refusal } from '../../../text/phrase';
import { departureReason, outcomeAmong } from '../../../engine/referee';
import { fail, ok, type Result } from '../../../basics/result';
import { attackFault, hasAttacked, moveFault, smokeFault } from './actions';
import { apply } from './apply';
import { resolveAttack, type TurnDraft } from './combat';
import { Course } from './path-checker';
import { roundPose, type Path } from './path';
import { phrase } from './phrases';
import { designsOf, placementFault } from './placing';
import type { Event, Intent, Pose, State } from './state';
import { contenders } from './tanks';
import { endTurn, hasSomethingToDo } from './turns';

export function decide(
  state: State,
  seat: Seat,
  intent: Intent | Departure,
  dice: Dice,
): Result<readonly Event[], Refusal> {
  if (intent.type === 'draw')
    return ok([{ type: 'ended', outcome: outcomeAmong(contenders(state), 'agreement') }]);
  const draft = new Draft(state, apply);
  const fault = carryOut(draft, seat, intent, dice);
  if (fault) return fail(fault);

  const standing = contenders(draft.state);
  const hasLeft = intent.type === 'resign' || intent.type === 'forfeit';
  const isTurnOver =
    intent.type === 'place' ||
    intent.type === 'end-turn' ||
    !standing.includes(state.active) ||
    !hasSomethingToDo(draft.state);
  if (standing.length === 0)
    draft.add({ type: 'ended', outcome: outcomeAmong(contenders(state), 'all-destroyed') });
  else if (standing.length === 1)
    draft.add({
      type: 'ended',
      outcome: outcomeAmong(standing, hasLeft ? departureReason(intent.type) : 'last-standing'),
    });
  else if (isTurnOver) endTurn(draft, dice);
  return ok(draft.events);
}

/** Adds the intent's own events, or gives the reason why not. */
function carryOut(
  draft: TurnDraft,
  seat: Seat,
  intent: Exclude<Intent | Departure, { type: 'draw' }>,
  dice: Dice,
): Refusal | null {
  const { state } = draft;
  switch (intent.type) {
    case 'place':
      return place(draft, seat, intent.tanks.map(roundPose));
    case 'move':
      return moveFault(state, intent.tank) ?? move(draft, intent.tank, intent.path);
    case 'attack': {
      const fault = attackFault(state, intent);
      if (!fault) resolveAttack(draft, intent, dice);
      return fault;
    }
    case 'smoke': {
      const fault = smokeFault(state, intent.tank);
      if (!fault) draft.add({ type: 'smoked', tank: intent.tank });
      return fault;
    }
    case 'end-turn':
      return state.phase === 'placing' ? phrase('place-first') : null;
    case 'resign':
    case 'forfeit':
      draft.add({ type: 'left', seat, how: intent.type });
      return null;
  }
}

function place(draft: TurnDraft, seat: Seat, poses: readonly Pose[]): Refusal | null {
  const { state } = draft;
  const designs = designsOf(state, seat);
  if (state.phase !== 'placing') return phrase('already-placed');
  if (poses.length !== designs.length)
    return phrase('wrong-tank-count', { count: designs.length, given: poses.length });
  for (const [index, { name }] of designs.entries()) {
    const cause = placementFault(state, seat, poses, index);
    if (cause) return phrase('bad-tank', { number: index + 1, name, cause });
  }
  draft.add({ type: 'placed', seat, tanks: poses });
  return null;
}

function move(draft: TurnDraft, tank: number, path: Path): Refusal | null {
  const course = new Course(draft.state, tank);
  const to = course.follow(path);
  if (!to.ok) return to.error;
  draft.add({
    type: 'moved',
    tank,
    path,
    radius: course.turnRadius,
    to: to.value,
    spent: hasAttacked(at(draft.state.tanks, tank)),
  });
  return null;
}
