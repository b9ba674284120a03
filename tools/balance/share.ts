import { marginOfError } from '@tabletop-tanks/shared';

/** With its 95% interval. */
export function share(count: number, matches: number): string {
  return `${Math.round((100 * count) / matches)}% ± ${Math.round(100 * marginOfError(count, matches))}`;
}
