export const WORDINGS = 3;

/** A message with several wordings, of which its `take` picks one. */
export function anyOf(first: string, second: string, third: string): string {
  return `{take, select, 0 {${first}} 1 {${second}} other {${third}}}`;
}
