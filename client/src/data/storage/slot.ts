import { computed, type ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import * as z from 'zod';
import { browserArea, tabArea, type Area } from './area';

/** A slot for unfinished input, which survives a reload and a visit to another page. */
export function draftSlot<Value>(key: string, schema: z.ZodType<Value>): Slot<Value> {
  return new Slot(key, schema, { area: tabArea });
}

/** The component renders again when the draft changes. */
export function useDraft<Value>(key: string, schema: z.ZodType<Value>): Slot<Value> {
  return useMemo(() => draftSlot(key, schema), [key]);
}

const linesInFlight = new WeakMap<Slot<string>, string>();

/** Sends a chat draft once, and clears it only when `send` confirms it, so that a failure loses nothing. */
export async function sendDraft(
  draft: Slot<string>,
  send: (text: string) => Promise<boolean>,
): Promise<void> {
  const asOneLine = (): string => (draft.read() ?? '').replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
  const text = asOneLine();
  if (text === '' || text === linesInFlight.get(draft)) return;
  linesInFlight.set(draft, text);
  if ((await send(text)) && asOneLine() === text) draft.clear();
  if (linesInFlight.get(draft) === text) linesInFlight.delete(draft);
}

const envelopeSchema = z.object({ version: z.int().min(1), value: z.unknown() });

export interface SlotOptions {
  readonly area?: Area;
  /** The first upgrades a value from version 1 to 2, and so on. Adding one raises the version that is written. */
  readonly migrations?: readonly ((older: unknown) => unknown)[];
}

/**
 * One value in the browser's storage, as `{version, value}`. A value that is damaged, or from a newer version, is
 * never overwritten: the new value goes under a spare key instead, such as `maps~1`.
 */
export class Slot<Value> {
  private readonly area: Area;
  private readonly migrations: NonNullable<SlotOptions['migrations']>;
  /** Changes only with this slot's own text, so that writes to other slots cause no parsing. */
  private readonly text: ReadonlySignal<string>;
  /** Every readable value, newest first. */
  readonly values: ReadonlySignal<readonly Value[]>;

  constructor(
    private readonly key: string,
    private readonly schema: z.ZodType<Value>,
    { area = browserArea, migrations = [] }: SlotOptions = {},
  ) {
    this.area = area;
    this.migrations = migrations;
    this.text = computed(() => (area.revision.value, JSON.stringify(this.texts())));
    this.values = computed(() => (this.text.value, this.readAll()));
  }

  /** Reading this subscribes to its changes. */
  get value(): Value | null {
    return this.values.value[0] ?? null;
  }

  /** Whether the slot holds a value that this version cannot read. */
  get hasUnreadable(): boolean {
    return this.values.value.length < this.texts().length;
  }

  /** Reads the storage directly, in case another tab has just written. Does not subscribe. */
  read(): Value | null {
    return this.readAll()[0] ?? null;
  }

  readAll(): Value[] {
    return this.texts()
      .flatMap((text) => this.parse(text))
      .reverse();
  }

  write(value: Value): void {
    this.replace([JSON.stringify({ version: this.migrations.length + 1, value })]);
  }

  clear(): void {
    this.replace([]);
  }

  private replace(written: readonly string[]): void {
    const before = this.texts();
    const after = [...before.filter((text) => this.parse(text).length === 0), ...written];
    for (let index = 0; index < Math.max(before.length, after.length); index++)
      this.area.set(this.keyAt(index), after[index] ?? null);
  }

  private keyAt(index: number): string {
    return index === 0 ? this.key : `${this.key}~${index}`;
  }

  private texts(from = 0): string[] {
    const text = this.area.get(this.keyAt(from));
    return text === null ? [] : [text, ...this.texts(from + 1)];
  }

  private parse(text: string): [Value] | [] {
    try {
      const { version, value } = envelopeSchema.parse(JSON.parse(text));
      if (version > this.migrations.length + 1) return [];
      return [this.schema.parse(this.migrations.slice(version - 1).reduce((old, step) => step(old), value))];
    } catch {
      return [];
    }
  }
}
