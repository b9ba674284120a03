// Entries without their field names, which are more than half of their bytes.
import type { z } from 'zod';
import type { Game, Seat } from '../engine/game';
import type { Chooser } from '../engine/log';
import type { EntryNotice } from './messages';

/** For each type of event, its other fields in order. */
export type Layouts = Readonly<Record<string, readonly string[]>>;
type PackedEvent = readonly [type: string, ...values: unknown[]];
export type PackedEntry = readonly [seq: number, seat: Seat, by: Chooser, ...events: PackedEvent[]];

const known = new WeakMap<Game, Layouts>();

/** A game's events are a union of objects, told apart by `type`. */
export function layoutsOf(game: Game): Layouts {
  const { options } = game.schemas.event as z.ZodUnion<z.ZodObject<{ type: z.ZodLiteral<string> }>[]>;
  const layouts =
    known.get(game) ??
    Object.fromEntries(options.map(({ shape: { type, ...rest } }) => [type.value, Object.keys(rest)]));
  known.set(game, layouts);
  return layouts;
}

export function packEntry({ seq, seat, by, events }: EntryNotice, layouts: Layouts): PackedEntry {
  const pack = (event: { readonly type: string } & Readonly<Record<string, unknown>>): PackedEvent => [
    event.type,
    ...(layouts[event.type] ?? []).map((field) => event[field]),
  ];
  return [seq, seat, by, ...(events as Parameters<typeof pack>[0][]).map(pack)];
}

export function unpackEntry([seq, seat, by, ...packed]: PackedEntry, layouts: Layouts): EntryNotice {
  const events = packed.map(([type, ...values]) => ({
    type,
    ...Object.fromEntries((layouts[type] ?? []).map((field, index) => [field, values[index]])),
  }));
  return { seq, seat, by, events };
}
