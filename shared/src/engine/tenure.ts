import * as z from 'zod';
import { nameSchema } from '../text/names';
import { BOT_LEVELS } from './bot';
import { seatSchema, type Seat } from './seats';

export const tenureSchema = z.object({
  seat: seatSchema,
  kind: z.enum(['human', ...BOT_LEVELS]),
  /** The holder's name. Empty for a bot, and for a period when the seat was free. */
  name: z.union([z.literal(''), nameSchema]),
  from: z.int().min(1),
  /** The `seq` of the holder's last entry. Null for the seat's current or final holder. */
  to: z.int().min(0).nullable(),
});

/** Who held a seat, over which range of log entries. */
export type Tenure = Readonly<z.infer<typeof tenureSchema>>;

export function tenureAt(tenures: readonly Tenure[], seat: Seat, seq: number): Tenure | undefined {
  return tenures.find((tenure) => tenure.seat === seat && seq <= (tenure.to ?? Infinity));
}
