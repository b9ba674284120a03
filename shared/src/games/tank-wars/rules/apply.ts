import { at } from '../../../basics/lists';
import { CLASSES } from './design';
import type { Aimed, Event, State, Tank } from './state';
import { FRESH_TURN, tanksWhere, withTank } from './tanks';

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'placed':
      return tanksWhere(state, ({ seat }) => seat === event.seat).reduce(
        (next, tank, index) => withTank(next, tank, { status: 'alive', pose: at(event.tanks, index) }),
        state,
      );
    case 'moved':
      return withTank(state, event.tank, { pose: event.to, moved: true, spent: event.spent });
    case 'smoked':
      return withTank(state, event.tank, { inSmoke: true });
    case 'pulsed':
    case 'bumped':
      return state;
    case 'aimed':
      return {
        ...withTank(state, event.tank, afterAiming(at(state.tanks, event.tank), event)),
        tray: [event],
      };
    case 'struck':
      return {
        ...withTank(state, event.victim, { hitPoints: event.hitPoints }),
        scores: state.scores.with(at(state.tanks, event.tank).seat, event.score),
        tray: [...state.tray, event],
      };
    case 'destroyed':
      return withTank(state, event.tank, { status: 'wreck' });
    case 'disabled':
      return withTank(state, event.tank, { disabled: true });
    // Smoke and EMP effects wear off here, because stored logs have no separate event for that.
    case 'turn': {
      const tanks = state.tanks.map((tank) => ({
        ...tank,
        ...FRESH_TURN,
        disabled: tank.disabled && tank.seat !== state.active,
        inSmoke: tank.inSmoke && tank.seat !== event.seat,
      }));
      return {
        ...state,
        tanks,
        active: event.seat,
        round: event.round,
        phase: event.phase,
        turn: state.turn + 1,
      };
    }
    case 'measured':
      return { ...state, startingGap: event.gap };
    case 'fled':
      return { ...state, scores: state.scores.with(event.seat, at(state.scores, event.seat) - event.points) };
    case 'held':
      if (state.party) return state;
      return { ...state, scores: state.scores.with(event.seat, at(state.scores, event.seat) + event.points) };
    case 'scored':
      return { ...state, tanks: state.tanks.map((tank) => ({ ...tank, ...FRESH_TURN })), tray: [] };
    case 'revived': {
      const { hitPoints } = CLASSES[at(state.tanks, event.tank).design.class];
      return withTank(state, event.tank, { status: 'alive', pose: event.to, hitPoints });
    }
    case 'left':
      return {
        ...state,
        tanks: state.tanks.map((tank) =>
          tank.seat === event.seat && tank.status !== 'wreck' ? { ...tank, status: 'withdrawn' } : tank,
        ),
      };
    case 'ended':
      return { ...state, outcome: event.outcome };
  }
}

function afterAiming({ shots, hasStruck, rockets }: Tank, { weapon, rocketSpent }: Aimed): Partial<Tank> {
  return {
    shots: shots + Number(weapon === 'gun'),
    hasStruck: hasStruck || weapon === 'close',
    rockets: rockets - Number(rocketSpent),
  };
}
