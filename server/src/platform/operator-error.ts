/** An error that the operator can fix. The command line prints it as one line, with no stack trace. */
export class OperatorError extends Error {}

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
