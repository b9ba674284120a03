import type { Ours } from '../../contenders/ours';

/** The measurements of one load case, keyed by their names in the printed table. */
export type Findings = { readonly holdMs: number } & Readonly<Record<string, number>>;

/** Runs a load, adds the longest time that it blocked the server's main thread, and stops the server. */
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
