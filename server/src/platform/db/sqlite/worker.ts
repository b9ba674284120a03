// A thread that holds one connection to SQLite, so that a slow disk or a lock never holds up the main thread.
import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { SqliteConnection } from './connection';
import type { ThreadData } from './thread';
import { Writer } from './writer';

const data = workerData as ThreadData;
if (!parentPort) throw new Error('This script runs only as a thread');
const target =
  data.role === 'writer'
    ? new Writer(data.path, data.lockPath)
    : new SqliteConnection(data.path, 'PRAGMA query_only = ON');
expose(target, nodeEndpoint(parentPort));
parentPort.postMessage('ready');
