import type { Game, Seat } from '@tabletop-tanks/shared';
import type { Step } from '../../../data/session/history';

/** Counts rounds for a game without them: a round starts when the turn returns to a seat that has played. */
export function roundAfter(rules: Game, steps: readonly Step[]): number {
  const played = new Set<Seat>();
  let round = 1;
  for (const { before, after } of steps) {
    const [seat] = rules.toAct(before);
    const [next] = rules.toAct(after);
    if (
      seat === undefined ||
      next === undefined ||
      rules.isSettingUp?.(before) ||
      rules.turn(before) === rules.turn(after)
    )
      continue;
    played.add(seat);
    if (!played.has(next)) continue;
    played.clear();
    round++;
  }
  return round;
}
