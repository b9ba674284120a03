import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { bundledFile } from '../../bundled-file';
import type { SqliteConnection } from './connection';
import type { Writer } from './writer';

export type ThreadData =
  | { readonly role: 'reader'; readonly path: string }
  | { readonly role: 'writer'; readonly path: string; readonly lockPath: string };

export interface Thread<Target> {
  /** Calls are answered in the order that they were made. */
  readonly remote: Remote<Target>;
  readonly stop: () => Promise<unknown>;
}

/** Throws if the connection cannot be opened. A thread that fails later ends the process. */
async function startThread<Target>(workerData: ThreadData): Promise<Thread<Target>> {
  const worker = new Worker(bundledFile('sqlite-worker.js'), { workerData });
  await once(worker, 'message');
  return { remote: wrap<Target>(nodeEndpoint(worker)), stop: () => worker.terminate() };
}

export const startReader = (path: string): Promise<Thread<SqliteConnection>> =>
  startThread({ role: 'reader', path });

export const startWriter = (path: string, lockPath: string): Promise<Thread<Writer>> =>
  startThread({ role: 'writer', path, lockPath });
