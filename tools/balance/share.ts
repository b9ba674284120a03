import { marginOfError } from '@tabletop-tanks/shared/analysis/simulate';

/** Formats a percentage with its 95% confidence interval. */
export function share(count: number, matches: number): string {
  return `${Math.round((100 * count) / matches)}% ± ${Math.round(100 * marginOfError(count, matches))}`;
}
