import type { AnyTypes, EventOf, GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import type { IconName } from '../../ui/controls/icon';

/** The seat that an event credits towards an award, and by how much. Null if it credits nobody. */
export type AwardCredit = readonly [seat: Seat, amount: number] | null;

/** An award shown at the end of a match, such as the longest shot. */
export interface Award<Types extends GameTypes = AnyTypes> {
  readonly icon: IconName;
  /** Whether a seat is ranked by its best single amount or by its total. */
  readonly counts: 'best' | 'total';
  /** Any less than this is nothing to brag about, and earns no award. */
  readonly least: number;
  readonly title: () => string;
  readonly credit: (event: EventOf<Types>, before: Types['state']) => AwardCredit;
  readonly describe: (amount: number) => string;
}

/** The path of a drive or a shot, in world units. */
export interface Trail {
  readonly seat: Seat | null;
  readonly kind: 'drive' | 'shot';
  readonly points: readonly Point[];
}

/** A tank, as commentary speaks of it. */
export interface Fighter {
  /** Null if it is nobody's. */
  readonly seat: Seat | null;
  /** Tells it from the match's other tanks. */
  readonly id: number;
  /** Without one, it goes by its owner's. */
  readonly name?: string;
  /** True if it has no name and its owner has others like it. */
  readonly isOneOfMany?: boolean;
  /** Its cost or level, in a game whose tanks differ. */
  readonly worth?: number;
}

/** From most to least notable. An ambush is a kill made out of turn, and a graze is a nick that earns no other go. */
export const DEED_KINDS = [
  'base-kill',
  'kill',
  'ambush',
  'drowning',
  'base-hit',
  'dodge',
  'stun',
  'wound',
  'nick',
  'graze',
  'bounce',
  'boost',
  'near-miss',
  'miss',
  'wall',
  'smoke',
  'return',
  'bump',
  'advance',
  'retreat',
  'drive',
] as const;
export type DeedKind = (typeof DEED_KINDS)[number];

/** Something that a tank did. */
export interface Deed {
  readonly kind: DeedKind;
  readonly by: Fighter;
  /** For a base, any tank of its owner's. A miss has none if it was aimed at no tank in particular. */
  readonly target?: Fighter;
  /** The damage of a wound. */
  readonly amount?: number;
  /** The name of the place where a drive ends. On a board without names, a drive is an advance or a retreat. */
  readonly place?: string;
}

export function kindOfDrive(from: Point, to: Point, enemies: readonly Point[]): DeedKind {
  const gapAt = (point: Point): number => Math.min(...enemies.map((enemy) => distance(point, enemy)));
  return gapAt(to) > gapAt(from) ? 'retreat' : 'advance';
}

/** The game-specific parts of commentary and summaries: what was done, why it ended, the awards, and the paths of moves. */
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
  /** What one entry's events amount to. A shot that fails is one deed, however many tanks it passes. */
  readonly deeds: (
    events: readonly EventOf<Types>[],
    before: Types['state'],
    after: Types['state'],
  ) => readonly Deed[];
  /** For each seat, counting any that are yet to come on. */
  readonly tanksLeft: (state: Types['state']) => readonly number[];
  /** Where a seat's tanks stand, in world units. */
  readonly tanksAt: (state: Types['state'], seat: Seat) => readonly Point[];
  /** The game's own awards, from most to least notable. Those for kills, revenge and the like are common to all games. */
  readonly awards: readonly Award<Types>[];
}
