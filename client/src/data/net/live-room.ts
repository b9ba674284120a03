import { ArraySchema, MapSchema, Metadata, type Schema } from '@colyseus/schema';
import { signal } from '@preact/signals';
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import { mapValues } from 'es-toolkit';
import { useEffect, useMemo } from 'preact/hooks';
import type { Reply } from './api';
import { RoomSocket } from './room-socket';

/** Caches the plain copy of each Schema that has a `version` field, so the same object is reused until that changes. */
const versioned = new WeakMap<object, Record<string, unknown>>();

/** Like `toJSON`, but unset fields become null, as in HTTP replies. */
function toPlain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (value instanceof ArraySchema) return value.map(toPlain);
  if (value instanceof MapSchema) return mapValues(Object.fromEntries<unknown>(value), toPlain);
  const fields = Metadata.getFields(value.constructor) as Record<string, unknown>;
  const [source, earlier] = [value as Record<string, unknown>, versioned.get(value)];
  if (earlier && earlier.version === source.version) return earlier;
  const plain = mapValues(fields, (_type, field) => toPlain(source[field]));
  if ('version' in fields) versioned.set(value, plain);
  return plain;
}

/** A room whose state is exposed as a signal. Rejoining fetches the whole state, so a disconnection loses nothing. */
export class LiveRoomSocket<State> extends RoomSocket {
  /** Null until the first state has arrived. */
  readonly state = signal<State | null>(null);

  constructor(
    reserve: () => Reply<SeatReservation>,
    finalRefusals: readonly string[] = [],
    protected readonly onMessage: (type: string | number, message: unknown) => void = () => undefined,
  ) {
    super({ reserve, finalRefusals, pingAfterMs: 15_000 });
  }

  protected onState(state: Schema): void {
    this.state.value = toPlain(state) as State;
  }
}

/** Keeps a room open while the component is mounted, and reopens it when one of `inputs` changes. */
export function useRoom<State>(
  open: () => LiveRoomSocket<State>,
  inputs: readonly unknown[] = [],
): LiveRoomSocket<State> {
  const room = useMemo(open, inputs);
  useEffect(() => () => room.close(), [room]);
  return room;
}
