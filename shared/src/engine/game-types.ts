import type { EndingEvent } from './ending';
import type { Sided, Teamed } from './sides';

/** A game's five types, which travel together as one type parameter. */
export interface GameTypes {
  readonly options: Teamed;
  readonly loadout: unknown;
  readonly state: Sided;
  readonly intent: unknown;
  readonly event: { readonly type: string };
}

export type EventOf<Types extends GameTypes> = Types['event'] | EndingEvent;

declare const role: unique symbol;
/** A value that only its own game can look into. It comes from that game's functions or schemas, and nowhere else. */
interface Opaque<Role> {
  readonly [role]: Role;
}

export type AnyOptions = Opaque<'options'> & Teamed;
type AnyLoadout = Opaque<'loadout'>;
export type AnyState = Opaque<'state'> & Sided;
export type AnyIntent = Opaque<'intent'>;
export type AnyEvent = (Opaque<'event'> & { readonly type: string }) | EndingEvent;

/** The types of a game that is known only at run time. The compiler still keeps a state from being used as an event. */
export interface AnyTypes extends GameTypes {
  readonly options: AnyOptions;
  readonly loadout: AnyLoadout;
  readonly state: AnyState;
  readonly intent: AnyIntent;
  readonly event: AnyEvent;
}

declare const erased: unique symbol;
/** Names what `erase` makes of a thing. Nothing is there at run time. */
export interface Erasable<Erased> {
  readonly [erased]?: Erased;
}

/** The one place where a game's own types are forgotten. It is sound as long as each value goes back to its own game. */
export function erase<Erased>(typed: Erasable<Erased>): Erased {
  return typed as Erased;
}
