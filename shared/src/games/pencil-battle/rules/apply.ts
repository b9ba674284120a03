import { pick } from 'es-toolkit';
import { at, patchAt } from '../../../basics/lists';
import type { Game } from '../../../engine/game';
import type { Seat, Side } from '../../../engine/seats';
import type { Point } from '../../../geometry/point';
import { bunkerHitsLeft, enemySideOf } from './sides';
import type { Call, Event, State, Types } from './state';

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'placed':
      return {
        ...state,
        tanks: [
          ...state.tanks,
          ...event.tanks.map((point) => ({ seat: event.seat, at: point, alive: true })),
        ],
      };
    case 'flicked': {
      const { seat, action, line, skipped, tank } = event;
      return {
        ...state,
        marks: [...state.marks, { seat, action, line, skipped, calls: [] }],
        acted: [...new Set([...state.acted, tank])],
        again: null,
      };
    }
    case 'moved':
      return relocate(state, event.tank, event.to);
    case 'drowned':
      return kill(relocate(state, event.tank, event.at), event.tank);
    case 'judged':
      return writeCall(state, pick(event, ['target', 'verdict', 'depth', 'at']));
    case 'again':
      return { ...state, again: event.tank };
    case 'turn':
      return {
        ...state,
        turn: state.turn + 1,
        active: event.seat,
        phase: event.phase,
        acted: [],
        quietTurns: event.quietTurns,
        hasLoss: false,
      };
    case 'revived':
      return { ...state, tanks: patchAt(state.tanks, event.tank, { at: event.at, alive: true }) };
    case 'dodged':
      return state;
    case 'scored':
      return { ...state, turn: state.turn + 1, acted: [] };
    case 'left':
      return state.sides || state.party ? withdraw(state, event.seat) : state;
    case 'ended':
      return { ...state, outcome: event.outcome };
  }
}

function relocate(state: State, tank: number, to: Point): State {
  const { seat, at: from } = at(state.tanks, tank);
  const hasMoved = from.x !== to.x || from.y !== to.y;
  return hasMoved
    ? {
        ...state,
        tanks: patchAt(state.tanks, tank, { at: to }),
        vacated: [...state.vacated, { seat, at: from }],
      }
    : state;
}

function withdraw(state: State, seat: Seat): State {
  return {
    ...state,
    gone: [...(state.gone ?? []), seat],
    tanks: state.tanks.map((tank) => (tank.seat === seat ? { ...tank, alive: false } : tank)),
    again: seat === state.active ? null : state.again,
  };
}

/** A bunker hit counts as a loss, so it resets the count of rounds towards the round limit. */
function hitBunker(state: State, side: Side): State {
  const { damage } = state;
  const hit = damage ? { ...state, damage: damage.with(side, at(damage, side) + 1), hasLoss: true } : state;
  return bunkerHitsLeft(state, side) > 1 ? hit : { ...hit, ruin: side };
}

function kill(state: State, tank: number): State {
  return { ...state, tanks: patchAt(state.tanks, tank, { alive: false }), hasLoss: true };
}

function writeCall(state: State, call: Call): State {
  const last = state.marks.length - 1;
  const noted = {
    ...state,
    marks: patchAt(state.marks, last, { calls: [...at(state.marks, last).calls, call] }),
  };
  if (call.verdict !== 'kill') return noted;
  return call.target === 'bunker'
    ? hitBunker(noted, enemySideOf(state, state.active))
    : kill(noted, call.target);
}

/** Old marks and vacated points are only drawn. No rule reads them, so they can be dropped while replaying a log. */
export const trail: NonNullable<Game<Types>['trail']> = {
  cut: (state) => ({ ...state, marks: [], vacated: [] }),
  join: (states) => ({
    ...at(states, states.length - 1),
    marks: states.flatMap(({ marks }) => marks),
    vacated: states.flatMap(({ vacated }) => vacated),
  }),
};
