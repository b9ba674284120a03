import type { EndingEvent } from './ending';
import type { HasSides, HasTeams } from './seats';

/** Bundles a game's five types, so that generic code needs only one type parameter. */
export interface GameTypes {
  readonly options: HasTeams;
  readonly loadout: unknown;
  readonly state: HasSides;
  readonly intent: unknown;
  readonly event: { readonly type: string };
}

export type EventOf<Types extends GameTypes> = Types['event'] | EndingEvent;

declare const role: unique symbol;
/** A branded type. Code outside a game can pass such a value around, but cannot create or inspect one. */
interface Opaque<Role> {
  readonly [role]: Role;
}

export type AnyOptions = Opaque<'options'> & HasTeams;
type AnyLoadout = Opaque<'loadout'>;
export type AnyState = Opaque<'state'> & HasSides;
export type AnyIntent = Opaque<'intent'>;
export type AnyEvent = (Opaque<'event'> & { readonly type: string }) | EndingEvent;

/** The types of a game chosen at run time. They are opaque but distinct, so a state cannot be passed as an event. */
export interface AnyTypes extends GameTypes {
  readonly options: AnyOptions;
  readonly loadout: AnyLoadout;
  readonly state: AnyState;
  readonly intent: AnyIntent;
  readonly event: AnyEvent;
}

declare const erased: unique symbol;
/** Declares the type that `erase` returns for this object. The property does not exist at run time. */
export interface Erasable<Erased> {
  readonly [erased]?: Erased;
}

/** Casts a game's specific types to `AnyTypes`. Safe as long as values are passed back only to the game they came from. */
export function erase<Erased>(typed: Erasable<Erased>): Erased {
  return typed as Erased;
}
