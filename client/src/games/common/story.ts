import type { AnyTypes, EventOf, GameTypes, Point, Seat } from '@tabletop-tanks/shared';
import type { IconName } from '../../ui/controls/icon';

/** What one event earns, if anything. */
export type Feat = readonly [seat: Seat, amount: number] | null;

/** Something to praise at the end of a match. */
export interface Award<Types extends GameTypes = AnyTypes> {
  readonly icon: IconName;
  /** Whether a seat's best feat counts, or all of them together. */
  readonly counts: 'best' | 'total';
  readonly feat: (event: EventOf<Types>, before: Types['state']) => Feat;
  readonly inWords: (amount: number) => string;
}

/** The line that a drive or a shot took, in world units. */
export interface Trail {
  readonly seat: Seat | null;
  readonly kind: 'drive' | 'shot';
  readonly points: readonly Point[];
}

/** What a game has to say of what has happened. */
export interface Story<Types extends GameTypes = AnyTypes> {
  /** What decided it, from the last position and the events that led there. Null leaves it to the rule's own words. */
  readonly why: (
    end: Types['state'],
    events: readonly EventOf<Types>[],
    names: readonly string[],
  ) => string | null;
  /** For a player who was away when it happened. */
  readonly trail: (event: EventOf<Types>, before: Types['state']) => Trail | null;
  readonly isKill: (event: EventOf<Types>) => boolean;
  /** The most notable first. */
  readonly awards: readonly Award<Types>[];
}
