import type { Seat } from './seats';

/** `timeout` is a bot that plays for a person whose time ran out. */
export const CHOOSERS = ['person', 'bot', 'timeout'] as const;
export type Chooser = (typeof CHOOSERS)[number];

export interface Mover {
  readonly seat: Seat;
  readonly by: Chooser;
}

export interface Order<Intent = unknown> extends Mover {
  /** In a log, the intent as it was accepted, possibly under older rules. Parse it again before using it. */
  readonly intent: Intent;
}
