import { at } from '../../../basics/lists';
import { fail, ok, type Result } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import { Draft } from '../../../engine/draft';
import type { Seat } from '../../../engine/seats';
import { roundPoint, type Point } from '../../../geometry/point';
import type { Refusal } from '../../../text/phrase';
import { phrase as corePhrase } from '../../../text/phrases';
import { apply } from './apply';
import { playStroke } from './flick';
import { drawStroke } from './pencil';
import { phrase, refuse } from './phrases';
import { placementRefusal } from './placing';
import { enemyTanks, isDefender, readyTanks, tankCountOf } from './sides';
import type { Event, Flick, Intent, State } from './state';
import { endTurnIfDone, passPlacing } from './turns';

type Decision = Result<readonly Event[], Refusal>;

export function decide(state: State, seat: Seat, intent: Intent, dice: Dice): Decision {
  return intent.type === 'place'
    ? place(state, seat, intent.tanks.map(roundPoint))
    : flick(state, intent, dice);
}

function place(state: State, seat: Seat, tanks: readonly Point[]): Decision {
  if (state.phase !== 'placing') return refuse('already-placed');
  const count = tankCountOf(state.options, seat);
  if (tanks.length !== count) return refuse('wrong-tank-count', { count, given: tanks.length });
  for (const [index, point] of tanks.entries()) {
    const cause = placementRefusal(state.options, seat, point, tanks.slice(0, index));
    if (cause) return refuse('bad-placement', { tank: index + 1, cause });
  }
  const draft = new Draft(state, apply);
  draft.add({ type: 'placed', seat, tanks });
  passPlacing(draft);
  return ok(draft.events);
}

export function tankRefusal({ tanks }: State, seat: Seat, index: number): Refusal | null {
  const tank = tanks[index];
  if (!tank) return phrase('no-such-tank');
  if (tank.seat !== seat) return phrase('not-your-tank');
  return tank.alive ? null : phrase('tank-dead');
}

function flickRefusal(state: State, { type, tank: index }: Flick): Refusal | null {
  if (state.phase === 'placing') return phrase('place-first');
  // Real play never reaches this state, but an edited replay can, and its review would then run a bot on it.
  if (enemyTanks(state, state.active).length === 0) return corePhrase('match-over');
  const refusal = tankRefusal(state, state.active, index);
  if (refusal) return refusal;
  if (type === 'move' && isDefender(state.options, state.active)) return phrase('defender-cannot-move');
  if (readyTanks(state).includes(index)) return null;
  return phrase(state.again === null ? 'already-acted' : 'same-tank-again');
}

function flick(state: State, intent: Flick, dice: Dice): Decision {
  const refusal = flickRefusal(state, intent);
  if (refusal) return fail(refusal);
  const draft = new Draft(state, apply);
  playStroke(
    draft,
    intent.tank,
    intent.type,
    drawStroke(at(state.tanks, intent.tank).at, intent, at(state.pencils, state.active), dice),
  );
  endTurnIfDone(draft);
  return ok(draft.events);
}
