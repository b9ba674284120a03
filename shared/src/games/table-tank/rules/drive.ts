import { at } from '../../../basics/lists';
import { ok, type Result } from '../../../basics/result';
import { Draft } from '../../../engine/draft';
import { areOneSide, type Seat } from '../../../engine/seats';
import type { Refusal } from '../../../text/phrase';
import { apply } from './apply';
import { hasCrate } from './crates';
import { checkRoute, type Destination } from './drive-routes';
import { passiveShooterOf, rangeOf, traceShot } from './fire';
import { refuse } from './phrases';
import { MAX_LEVEL, type Event, type Intent, type State } from './state';
import { contenders, tankOf, type Tank } from './tanks';

export type TurnDraft = Draft<State, Event>;

/** Resolves a move: the drive, passive fire, the shot, the final facing and any crate. Rolls no dice, so previews and bots use it. */
export function resolveDrive(state: State, intent: Intent): Result<TurnDraft, Refusal> {
  const destination = checkRoute(state, intent);
  return destination.ok ? resolveDestination(state, destination.value, intent) : destination;
}

/** Like `resolveDrive`, for a destination that is already known to be legal. */
export function resolveDestination(
  state: State,
  destination: Destination,
  intent: Pick<Intent, 'shoot' | 'face'>,
): Result<TurnDraft, Refusal> {
  const seat = state.active;
  const { cell: to, facing, route } = destination;
  const draft = new Draft(state, apply);
  draft.add({ type: 'drove', seat, route, to, facing, quietTurns: at(state.players, seat).quietTurns + 1 });
  if (takePassiveFire(draft, seat)) return ok(draft);

  const turnsTo = intent.face === facing ? undefined : intent.face;
  if (intent.shoot) {
    const shooter = tankOf(draft.state, seat);
    if (rangeOf(draft.state.board, shooter) === 0) return refuse('no-range');
    const { end, victim, broken, razed, isFriendly } = traceShot(draft.state, shooter);
    if (isFriendly) return refuse('friend-in-lane');
    if (victim && turnsTo) return refuse('turn-after-hit');
    draft.add({ type: 'fired', seat, from: to, to: end, passive: false });
    for (const cell of broken) draft.add({ type: 'broke', cell });
    if (victim) destroy(draft, victim, shooter);
    if (razed) draft.add({ type: 'razed', ...razed });
  }
  if (turnsTo) draft.add({ type: 'turned', seat, facing: turnsTo });
  const isWon = areOneSide(state, contenders(draft.state));
  if (intent.shoot && !isWon && takePassiveFire(draft, seat)) return ok(draft);
  if (hasCrate(state, to)) {
    draft.add({ type: 'crate-taken', seat, cell: to });
    promote(draft, tankOf(draft.state, seat));
  }
  return ok(draft);
}

/** If the seat's tank is in an enemy's line of fire, that enemy destroys it. Returns whether that happened. */
function takePassiveFire(draft: TurnDraft, seat: Seat): boolean {
  const passiveShooter = passiveShooterOf(draft.state, seat);
  if (!passiveShooter) return false;
  const victim = tankOf(draft.state, seat);
  draft.add({
    type: 'fired',
    seat: passiveShooter.seat,
    from: passiveShooter.cell,
    to: victim.cell,
    passive: true,
  });
  destroy(draft, victim, passiveShooter);
  return true;
}

function destroy(draft: TurnDraft, { seat, cell }: Tank, killer: Tank): void {
  if (seat === null) {
    draft.add({ type: 'npc-destroyed', cell });
  } else {
    const { revivals } = at(draft.state.players, seat);
    draft.add({ type: 'destroyed', seat, cell, revivals: Math.max(0, revivals - 1), out: revivals === 0 });
  }
  promote(draft, killer);
}

function promote(draft: TurnDraft, { seat, level }: Tank): void {
  if (seat !== null && level < MAX_LEVEL) draft.add({ type: 'promoted', seat, level: level + 1 });
}
