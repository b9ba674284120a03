import { wrap, type Remote } from 'comlink';
import { recoverFromLostWorker } from '../../../data/net/reload';
import type { Thinker } from './worker';

export type Job = (thinker: Remote<Thinker>) => Promise<void>;

/** Runs a job in a new worker. The returned function ends the worker. */
export function think(job: Job, onFailure: () => void): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  recoverFromLostWorker(worker);
  worker.onerror = onFailure;
  job(wrap<Thinker>(worker)).catch(onFailure);
  return () => worker.terminate();
}
