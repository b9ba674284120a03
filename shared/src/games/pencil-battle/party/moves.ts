import { at } from '../../../basics/lists';
import { distance } from '../../../geometry/point';
import { lengthOf, withLength, type Polyline } from '../../../geometry/polyline';
import { resolveMove, restingPoint, type Move } from '../rules/moving';
import { TANK_WIDTH } from '../rules/pencil';
import type { State } from '../rules/state';

/** How far, in mm, two movers that overlap back off before they are checked again. */
const STEP_BACK = 0.5;

interface Mover {
  readonly tank: number;
  readonly line: Polyline;
}

/** Resolves moves that are made at once. Movers pass through each other, but two that would end on one spot both back off. */
export function resolveMoves(state: State, movers: readonly Mover[]): Move[] {
  const withoutMovers = {
    ...state,
    tanks: state.tanks.map((tank, index) =>
      movers.some((mover) => mover.tank === index) ? { ...tank, alive: false } : tank,
    ),
  };
  let moves = movers.map(({ tank, line }) => {
    const move = resolveMove(withoutMovers, tank, line);
    return { ...move, run: lengthOf(move.line) };
  });
  for (;;) {
    const afloat = moves.filter(({ met }) => met !== 'lake');
    const crowded = afloat.filter(
      (move) =>
        move.run > 0 && afloat.some((other) => other !== move && distance(move.to, other.to) < TANK_WIDTH),
    );
    if (crowded.length === 0) return moves;
    moves = moves.map((move, index) => {
      if (!crowded.includes(move)) return move;
      const run = Math.max(0, move.run - STEP_BACK);
      const to = restingPoint(withoutMovers, at(movers, index).tank, withLength(move.line, run));
      return { ...move, run, to, met: 'tank' };
    });
  }
}
