import { wrap, type Remote } from 'comlink';
import { recoverScripts } from '../../net/reload';
import type { Thinker } from './worker';

export type Job = (thinker: Remote<Thinker>) => Promise<void>;

/** Runs a job on a thread of its own, which ends when the returned function is called. */
export function think(job: Job, onFailure: () => void): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = (event: Event) => {
    // A worker whose script did not load has no error of its own to report.
    if (!(event instanceof ErrorEvent)) void recoverScripts();
    onFailure();
  };
  job(wrap<Thinker>(worker)).catch(onFailure);
  return () => worker.terminate();
}
