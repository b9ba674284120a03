import { wrap, type Remote } from 'comlink';
import { recoverFromLostWorker } from '../../../data/net/reload';
import type { Analyser } from './worker';

export type Job = (analyser: Remote<Analyser>) => Promise<void>;

/** Runs a job in a new worker. The returned function ends the worker. */
export function runAnalysis(job: Job, onFailure: () => void): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  recoverFromLostWorker(worker);
  worker.onerror = onFailure;
  job(wrap<Analyser>(worker)).catch(onFailure);
  return () => worker.terminate();
}
