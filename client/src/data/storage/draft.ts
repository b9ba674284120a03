import { useMemo } from 'preact/hooks';
import type * as z from 'zod';
import { tabArea } from './area';
import { Slot } from './slot';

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
