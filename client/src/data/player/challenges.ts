import * as z from 'zod';
import { draftSlot, type Slot } from '../storage/slot';

/** Whether a challenge has been accepted in this tab, so that its lobby need not ask again. */
export function acceptanceOf(code: string): Slot<boolean> {
  return draftSlot(`accepted:${code}`, z.boolean());
}
