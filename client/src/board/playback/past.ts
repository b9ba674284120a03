import type { AnyTypes, Game, GameTypes } from '@tabletop-tanks/shared/engine/game';
import { mapEvents, type Step } from '../../data/session/history';

/** Older entries leave no marks, which keeps a long match readable and cheap. */
const ENTRIES_REMEMBERED = 150;

/** An event that has been shown, with the state just before it. */
export interface PastEvent<Types extends GameTypes = AnyTypes> {
  readonly event: Types['event'];
  readonly before: Types['state'];
}

const known = new WeakMap<Step, readonly PastEvent[]>();

/** The events of the latest entries up to `seq`, oldest first. */
export function pastEvents(rules: Game, steps: readonly Step[], seq: number): PastEvent[] {
  return steps.slice(Math.max(0, seq - ENTRIES_REMEMBERED), seq).flatMap((step) => {
    const events = known.get(step) ?? mapEvents(rules, step, (event, before) => ({ event, before }));
    known.set(step, events);
    return events;
  });
}
