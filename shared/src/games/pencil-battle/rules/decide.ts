import { allMaxBy, at } from '../../../basics/lists';
import { fail, ok, type Result } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import { Draft } from '../../../engine/draft';
import { lastSideStanding, outcomeAmong, type Outcome } from '../../../engine/ending';
import type { Seat } from '../../../engine/seats';
import { distance, roundPoint, TOLERANCE, type Point } from '../../../geometry';
import type { Refusal } from '../../../text/phrase';
import { PAGE_CENTRE } from '../maps/page';
import { apply } from './apply';
import { playStroke, type TurnDraft } from './flick';
import { drawStroke } from './pencil';
import { phrase, refuse } from './phrases';
import { placementFault } from './placing';
import { livingTanks, otherSide, readyTanks, SEATS } from './sides';
import { QUIET_ROUND_LIMIT, type Event, type Flick, type Intent, type State } from './state';

type Decision = Result<readonly Event[], Refusal>;

export function decide(state: State, seat: Seat, intent: Intent, dice: Dice): Decision {
  return intent.type === 'place'
    ? place(state, seat, intent.tanks.map(roundPoint))
    : flick(state, intent, dice);
}

function place(state: State, seat: Seat, tanks: readonly Point[]): Decision {
  if (state.phase !== 'placing') return refuse('already-placed');
  const count = at(state.options.tanks, seat);
  if (tanks.length !== count) return refuse('wrong-tank-count', { count, given: tanks.length });
  for (const [index, point] of tanks.entries()) {
    const cause = placementFault(state.options, seat, point, tanks.slice(0, index));
    if (cause) return refuse('bad-placement', { tank: index + 1, cause });
  }
  // Whoever places second plays first.
  const next: Event =
    state.tanks.length === 0
      ? { type: 'turn', seat: otherSide(seat), phase: 'placing', quietTurns: 0 }
      : { type: 'turn', seat, phase: 'fighting', quietTurns: 0 };
  return ok([{ type: 'placed', seat, tanks }, next]);
}

function flickFault(state: State, { type, tank: index }: Flick): Refusal | null {
  const tank = state.tanks[index];
  if (state.phase === 'placing') return phrase('place-first');
  if (!tank) return phrase('no-such-tank');
  if (tank.seat !== state.active) return phrase('not-your-tank');
  if (!tank.alive) return phrase('tank-dead');
  if (type === 'move' && tank.seat === state.options.defender) return phrase('defender-cannot-move');
  if (readyTanks(state).includes(index)) return null;
  return phrase(state.again === null ? 'already-acted' : 'same-tank-again');
}

function flick(state: State, intent: Flick, dice: Dice): Decision {
  const fault = flickFault(state, intent);
  if (fault) return fail(fault);
  const draft = new Draft(state, apply);
  playStroke(
    draft,
    intent.tank,
    intent.type,
    drawStroke(at(state.tanks, intent.tank).at, intent, at(state.pencils, state.active), dice),
  );
  conclude(draft);
  return ok(draft.events);
}

function conclude(draft: TurnDraft): void {
  const { state } = draft;
  const isTurnOver = readyTanks(state).length === 0;
  const quietTurns = state.hasLoss ? 0 : state.quietTurns + 1;
  const isOutOfRounds = isTurnOver && quietTurns >= QUIET_ROUND_LIMIT * SEATS.length;
  const outcome = victory(state) ?? (isOutOfRounds ? judgeOnPoints(state) : null);
  if (outcome) draft.add({ type: 'ended', outcome });
  else if (isTurnOver)
    draft.add({ type: 'turn', seat: otherSide(state.active), phase: 'fighting', quietTurns });
}

function victory(state: State): Outcome | null {
  if (state.ruin !== null) return outcomeAmong(state, [otherSide(state.ruin)], 'bunker');
  const standing = SEATS.filter((seat) => livingTanks(state, seat).length > 0);
  return lastSideStanding(state, standing, SEATS);
}

function judgeOnPoints(state: State): Outcome {
  const { defender } = state.options;
  const nearness = (seat: Seat): number =>
    -Math.min(...livingTanks(state, seat).map((tank) => distance(at(state.tanks, tank).at, PAGE_CENTRE)));
  const leaders =
    defender === null
      ? allMaxBy(
          allMaxBy(SEATS, (seat) => livingTanks(state, seat).length),
          nearness,
          TOLERANCE,
        )
      : [defender];
  return outcomeAmong(state, leaders, 'round-limit');
}
