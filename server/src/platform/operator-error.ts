/** A problem that the person at the command line can mend. It is printed as one line, with no stack. */
export class OperatorError extends Error {}

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
