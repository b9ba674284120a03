import * as z from 'zod';

/** A place in a match, counted from 0. */
export type Seat = number;
export const MAX_SEATS = 4;
export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

/** The seat that starts, or null to leave it to the dice. */
export function firstSeatSchema(seatCount = MAX_SEATS): z.ZodNullable<z.ZodInt> {
  return z
    .int()
    .min(0)
    .max(seatCount - 1)
    .nullable();
}
