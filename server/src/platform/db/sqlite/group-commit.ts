import { setImmediate as nextTurn } from 'node:timers/promises';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Remote } from 'comlink';
import { Mutex } from 'es-toolkit';
import type { GuardedWrite, Statement } from '../statement';
import type { StatementResult } from './connection';
import { LOCKED, type Writer } from './writer';

export type Run = (statement: Statement) => Promise<StatementResult>;

/** An interactive transaction, with sole use of the writer. Resolves to true to commit, false to roll back. */
type Work = (run: Run) => Promise<boolean>;

interface Waiting<Task, Value> {
  readonly task: Task;
  readonly resolve: (value: Value) => void;
  readonly reject: (error: unknown) => void;
}

interface Group {
  readonly writes: Waiting<GuardedWrite, StatementResult>[];
  readonly transactions: Waiting<Work, void>[];
}

/**
 * Batches the writes that arrive in one turn of the event loop, or during the previous commit, into one commit
 * and one flush. There is no delay: a quiet server commits each write alone, and batches grow with the load.
 */
export class GroupCommit {
  private readonly mutex = new Mutex();
  private pending: Group | undefined;

  constructor(private readonly writer: Remote<Writer>) {}

  /** Gives the guard's result once the write is on disk. */
  write(task: GuardedWrite): Promise<StatementResult> {
    return new Promise((resolve, reject) => this.nextGroup().writes.push({ task, resolve, reject }));
  }

  /** Settles once the work's changes are on disk. */
  transact(task: Work): Promise<void> {
    return new Promise((resolve, reject) => this.nextGroup().transactions.push({ task, resolve, reject }));
  }

  /** Runs a task after everything already queued, with no transaction open. */
  async exclusively<Value>(task: (writer: Remote<Writer>) => Promise<Value>): Promise<Value> {
    await this.mutex.acquire();
    try {
      return await task(this.writer);
    } finally {
      this.mutex.release();
    }
  }

  private nextGroup(): Group {
    if (this.pending) return this.pending;
    const group = (this.pending = { writes: [], transactions: [] });
    void this.exclusively(async () => {
      await nextTurn();
      this.pending = undefined;
      await this.commit(group);
    });
    return group;
  }

  private async commit({ writes, transactions }: Group): Promise<void> {
    try {
      for (const { task } of transactions) await this.perform(task);
      const results = await this.writer.commit(writes.map(({ task }) => task));
      for (const { resolve } of transactions) resolve();
      writes.forEach(({ resolve, reject }, index) => {
        const result = at(results, index);
        if (result.ok) resolve(result.value);
        else reject(new Error(result.error));
      });
    } catch (error) {
      await this.writer.end();
      for (const { reject } of transactions) reject(error);
      // One write may be to blame, so retry each alone. After a lock timeout, each would only time out again.
      const isLocked = error instanceof Error && error.name === LOCKED;
      if (isLocked || writes.length + transactions.length === 1)
        for (const { reject } of writes) reject(error);
      else for (const write of writes) await this.commit({ writes: [write], transactions: [] });
    }
  }

  private async perform(work: Work): Promise<void> {
    await this.writer.openSavepoint();
    const shouldCommit = await work((statement) => this.writer.run(statement));
    await this.writer.closeSavepoint(shouldCommit);
  }
}
