import { useMemo } from 'preact/hooks';
import type * as z from 'zod';
import { tabArea } from './area';
import { Slot } from './slot';

/** Work in progress, which survives a reload and a look at another page. */
export function draftSlot<Value>(key: string, schema: z.ZodType<Value>): Slot<Value> {
  return new Slot(key, schema, { area: tabArea });
}

/** The component renders again when the draft changes. */
export function useDraft<Value>(key: string, schema: z.ZodType<Value>): Slot<Value> {
  return useMemo(() => draftSlot(key, schema), [key]);
}
