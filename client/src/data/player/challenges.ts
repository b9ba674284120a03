import * as z from 'zod';
import { draftSlot } from '../storage/draft';
import type { Slot } from '../storage/slot';

/** Whether a challenge has been accepted in this tab, so that its lobby need not ask again. */
export function acceptanceOf(code: string): Slot<boolean> {
  return draftSlot(`accepted:${code}`, z.boolean());
}
