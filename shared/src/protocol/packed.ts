// Entries without their field names, which are more than half of their bytes.
import { zipObject } from 'es-toolkit';
import * as z from 'zod';
import type { AnyEvent, Game } from '../engine/game';
import type { Chooser, EntryNotice } from '../engine/log';
import type { Seat } from '../engine/seats';

/** For each type of event, its other fields in order. */
export type Layouts = Readonly<Record<string, readonly string[]>>;
type PackedEvent = readonly [type: string, ...values: unknown[]];
export type PackedEntry = readonly [seq: number, seat: Seat, by: Chooser, ...events: PackedEvent[]];

const known = new WeakMap<Game, Layouts>();

/** A game's events are a union of objects, told apart by `type`. */
export function layoutsOf(game: Game): Layouts {
  const { event } = game.schemas;
  const layouts =
    known.get(game) ?? Object.fromEntries(event instanceof z.ZodUnion ? event.options.flatMap(layoutOf) : []);
  known.set(game, layouts);
  return layouts;
}

function layoutOf(option: unknown): [string, string[]][] {
  const { type, ...rest }: z.ZodRawShape = option instanceof z.ZodObject ? option.shape : {};
  return type instanceof z.ZodLiteral ? [[String(type.value), Object.keys(rest)]] : [];
}

export function packEntry({ seq, seat, by, events }: EntryNotice, layouts: Layouts): PackedEntry {
  const pack = (event: AnyEvent): PackedEvent => [
    event.type,
    ...(layouts[event.type] ?? []).map((field): unknown => Reflect.get(event, field)),
  ];
  return [seq, seat, by, ...events.map(pack)];
}

/** Events are not validated, because the client trusts the server. */
export function unpackEntry([seq, seat, by, ...packed]: PackedEntry, layouts: Layouts): EntryNotice {
  const unpack = ([type, ...values]: PackedEvent): AnyEvent =>
    ({ type, ...zipObject([...(layouts[type] ?? [])], values) }) as AnyEvent;
  return { seq, seat, by, events: packed.map(unpack) };
}
