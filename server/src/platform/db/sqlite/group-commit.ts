import { setImmediate as nextTurn } from 'node:timers/promises';
import { at } from '@tabletop-tanks/shared';
import type { Remote } from 'comlink';
import { Mutex } from 'es-toolkit';
import type { GuardedWrite, Statement } from '../statement';
import type { StatementResult } from './connection';
import { LOCKED, type Writer } from './writer';

export type Run = (statement: Statement) => Promise<StatementResult>;

/** A transaction that reads as it goes. It has the writer to itself until it resolves: to true to keep its changes. */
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
 * Gives one commit, and so one flush, to all that arrives in a turn of the event loop or while the last commit is under
 * way. Nothing waits for company: a quiet server commits each write alone, and the groups grow with the load.
 */
export class GroupCommit {
  private readonly turn = new Mutex();
  private gathering: Group | undefined;

  constructor(private readonly writer: Remote<Writer>) {}

  /** Gives the guard's result once the write is on disk. */
  write(task: GuardedWrite): Promise<StatementResult> {
    return new Promise((resolve, reject) => this.nextGroup().writes.push({ task, resolve, reject }));
  }

  /** Settles once the work's changes are on disk. */
  transact(task: Work): Promise<void> {
    return new Promise((resolve, reject) => this.nextGroup().transactions.push({ task, resolve, reject }));
  }

  /** Runs a task after all that has been asked for so far, with no transaction open. */
  async exclusively<Value>(task: (writer: Remote<Writer>) => Promise<Value>): Promise<Value> {
    await this.turn.acquire();
    try {
      return await task(this.writer);
    } finally {
      this.turn.release();
    }
  }

  private nextGroup(): Group {
    if (this.gathering) return this.gathering;
    const group = (this.gathering = { writes: [], transactions: [] });
    void this.exclusively(async () => {
      await nextTurn();
      this.gathering = undefined;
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
      // The fault may be one write's, so each is tried alone. But each would only wait for a lock in turn.
      const isLocked = error instanceof Error && error.name === LOCKED;
      if (isLocked || writes.length + transactions.length === 1)
        for (const { reject } of writes) reject(error);
      else for (const write of writes) await this.commit({ writes: [write], transactions: [] });
    }
  }

  private async perform(work: Work): Promise<void> {
    await this.writer.openSavepoint();
    const isKept = await work((statement) => this.writer.run(statement));
    await this.writer.closeSavepoint(isKept);
  }
}
