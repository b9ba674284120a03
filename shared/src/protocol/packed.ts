// Entries without their field names, which are more than half of their bytes.
import { dropRightWhile, isUndefined, zipObject } from 'es-toolkit';
import * as z from 'zod';
import type { AnyEvent, Game } from '../engine/game';
import { isRound, type EntryNotice } from '../engine/log';
import type { Chooser, Order } from '../engine/order';
import type { Seat } from '../engine/seats';

/** For each type of event, its other fields in order. Optional fields must come last, and are left off when absent. */
export type Layouts = Readonly<Record<string, readonly string[]>>;
type PackedEvent = readonly [type: string, ...values: unknown[]];
export type PackedEntry =
  | readonly [seq: number, seat: Seat, by: Chooser, ...events: PackedEvent[]]
  | readonly [seq: number, orders: readonly Order[], by: null, ...events: PackedEvent[]];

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

export function packEntry(entry: EntryNotice, layouts: Layouts): PackedEntry {
  const pack = (event: AnyEvent): PackedEvent => [
    event.type,
    ...dropRightWhile(
      (layouts[event.type] ?? []).map((field): unknown => Reflect.get(event, field)),
      isUndefined,
    ),
  ];
  const events = entry.events.map(pack);
  return isRound(entry)
    ? [entry.seq, entry.orders, null, ...events]
    : [entry.seq, entry.seat, entry.by, ...events];
}

/** Events are not validated, because the client trusts the server. */
export function unpackEntry(entry: PackedEntry, layouts: Layouts): EntryNotice {
  const [seq, , , ...packed] = entry;
  const unpack = ([type, ...values]: PackedEvent): AnyEvent =>
    ({ type, ...zipObject((layouts[type] ?? []).slice(0, values.length), values) }) as AnyEvent;
  const movers = entry[2] === null ? { orders: entry[1] } : { seat: entry[1], by: entry[2] };
  return { seq, ...movers, events: packed.map(unpack) };
}
