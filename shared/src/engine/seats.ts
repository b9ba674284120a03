import * as z from 'zod';

/** The index of a seat in a match, from 0. */
export type Seat = number;
export const MAX_SEATS = 4;
export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

/** The schema of the option for who moves first: a seat, or null to let the dice decide. */
export function firstSeatSchema(seatCount = MAX_SEATS): z.ZodNullable<z.ZodInt> {
  return z
    .int()
    .min(0)
    .max(seatCount - 1)
    .nullable();
}
