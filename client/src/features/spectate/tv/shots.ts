// What the television's camera points at.
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import type { AnyIntent, AnyState, Game } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { mapEvents, type Step } from '../../../data/session/history';
import type { Story } from '../../../games/common/story';

/**
 * The drives and shots of a step, and of those that wait behind it, so that the camera does not swing between them while
 * it catches up. A kill gets the screen to itself. Drives alone are not worth moving in for, and give no points.
 */
export function shotOfMove(rules: Game, story: Story, step: Step, waiting: readonly Step[] = []): Point[] {
  const isKill = step.entry.events.some(story.isKill);
  const trails = [step, ...(isKill ? [] : waiting)].flatMap((each) =>
    mapEvents(rules, each, (event, state) => story.trail(event, state) ?? []).flat(),
  );
  return isKill || trails.some(({ kind }) => kind === 'shot') ? trails.flatMap(({ points }) => points) : [];
}

/** The drives and shots that a player is lining up, found by trying them with made-up dice. */
export function shotOfAim(
  rules: Game,
  story: Story,
  start: AnyState,
  seat: Seat,
  intents: readonly AnyIntent[],
): Point[] {
  const points: Point[] = [];
  let state = start;
  for (const intent of intents) {
    const events = rules.toAct(state).includes(seat) && rules.decide(state, seat, intent, seededDice('aim'));
    for (const event of events && events.ok ? events.value : []) {
      const trail = story.trail(event, state);
      if (trail?.seat === seat) points.push(...trail.points);
      state = rules.apply(state, event);
    }
  }
  return points;
}

/** Two opposite corners of the box round some points. */
export function cornersOf(points: readonly Point[]): Point[] {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return points.length > 0 ? [Math.min, Math.max].map((pick) => ({ x: pick(...xs), y: pick(...ys) })) : [];
}
