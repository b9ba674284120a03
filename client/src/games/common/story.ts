import type { AnyTypes, EventOf, GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { IconName } from '../../ui/controls/icon';

/** The seat that an event credits towards an award, and by how much. Null if it credits nobody. */
export type AwardCredit = readonly [seat: Seat, amount: number] | null;

/** An award shown at the end of a match, such as the longest shot. */
export interface Award<Types extends GameTypes = AnyTypes> {
  readonly icon: IconName;
  /** Whether a seat is ranked by its best single amount or by its total. */
  readonly counts: 'best' | 'total';
  readonly credit: (event: EventOf<Types>, before: Types['state']) => AwardCredit;
  readonly describe: (amount: number) => string;
}

/** The path of a drive or a shot, in world units. */
export interface Trail {
  readonly seat: Seat | null;
  readonly kind: 'drive' | 'shot';
  readonly points: readonly Point[];
}

/** The game-specific parts of match summaries: why it ended, the awards, and the paths of missed moves. */
export interface Story<Types extends GameTypes = AnyTypes> {
  /** A sentence on what decided the match, from its final state and last events. Null uses the generic end reason. */
  readonly why: (
    end: Types['state'],
    events: readonly EventOf<Types>[],
    names: readonly string[],
  ) => string | null;
  /** The path to draw for an event, for a player who was away when it happened. */
  readonly trail: (event: EventOf<Types>, before: Types['state']) => Trail | null;
  readonly isKill: (event: EventOf<Types>) => boolean;
  /** Ordered from most to least notable. */
  readonly awards: readonly Award<Types>[];
}
