import type { Ours } from '../../contenders/ours';

/** The figures of one load, by their names in the table. */
export type Findings = { readonly holdMs: number } & Readonly<Record<string, number>>;

/** Adds the longest time for which the server's main thread was held meanwhile, and ends the server. */
export async function watchingHolds(
  { process }: Ours,
  load: () => Promise<Readonly<Record<string, number>>>,
): Promise<Findings> {
  await process.read('longestHoldMs');
  const figures = await load();
  const holdMs = await process.read('longestHoldMs');
  await process.kill();
  return { holdMs, ...figures };
}

export async function millisecondsOf(task: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await task();
  return performance.now() - startedAt;
}
