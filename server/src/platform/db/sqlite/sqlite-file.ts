import { once } from 'es-toolkit';
import type { GuardedWrite, Statement } from '../statement';
import type { SqliteConnection, StatementResult } from './connection';
import { GroupCommit, type Run } from './group-commit';
import { startReader, startWriter, type Thread } from './thread';
import type { Writer } from './writer';

export interface Transaction {
  readonly run: Run;
  /** Commits or rolls back. A commit settles once the changes are on disk. */
  readonly end: (shouldCommit: boolean) => Promise<void>;
}

/** Kysely's statements also carry their syntax tree, which must not be copied to a thread. */
const withoutSyntaxTree = ({ sql, parameters }: Statement): Statement => ({ sql, parameters });

/** A SQLite database as the main thread sees it: one thread that writes, and one that reads what is committed. */
export class SqliteFile {
  private readonly commits: GroupCommit;

  private constructor(
    private readonly path: string,
    private readonly writer: Thread<Writer>,
    private readonly reader: Thread<SqliteConnection>,
  ) {
    this.commits = new GroupCommit(writer.remote);
  }

  static async open(path: string, lockPath: string): Promise<SqliteFile> {
    return new SqliteFile(path, ...(await Promise.all([startWriter(path, lockPath), startReader(path)])));
  }

  run(statement: Statement): Promise<StatementResult> {
    return /^\s*select/i.test(statement.sql)
      ? this.reader.remote.run(withoutSyntaxTree(statement))
      : this.write({ guard: statement, rest: [] });
  }

  write({ guard, rest }: GuardedWrite): Promise<StatementResult> {
    return this.commits.write({ guard: withoutSyntaxTree(guard), rest: rest.map(withoutSyntaxTree) });
  }

  /** Every other write waits until the transaction ends. */
  begin(): Promise<Transaction> {
    return new Promise((onBegun, onFailure) => {
      const committed = this.commits.transact(
        (run) =>
          new Promise((finish) => {
            const end = async (shouldCommit: boolean): Promise<void> => {
              finish(shouldCommit);
              if (shouldCommit) await committed;
            };
            onBegun({ run: (statement) => run(withoutSyntaxTree(statement)), end });
          }),
      );
      committed.catch(onFailure);
    });
  }

  /** A consistent read-only view, on its own connection so that it blocks nothing. */
  async beginSnapshot(): Promise<Transaction> {
    const { remote, stop } = await startReader(this.path);
    await remote.exec('BEGIN');
    return {
      run: (statement) => remote.run(withoutSyntaxTree(statement)),
      end: () => remote.exec('ROLLBACK').finally(() => void stop()),
    };
  }

  /** Empties the write-ahead log into the file. Gives false if a reader or an error prevented that. */
  checkpoint(): Promise<boolean> {
    return this.commits.exclusively((writer) => writer.checkpoint());
  }

  /**
   * `secure_delete` overwrites deleted rows, and the checkpoint takes their earlier versions out of the log. But SQLite
   * leaves stray copies of some rows when it moves them between pages, so the file is also marked for `wipe`.
   */
  async erasing<Value>(task: () => Promise<Value>): Promise<Value> {
    await this.setWiped(false);
    const value = await task();
    await this.checkpoint();
    return value;
  }

  /** Also true of a file from version 0.1.0, which left all deleted rows readable. */
  async needsWipe(): Promise<boolean> {
    const sql = 'SELECT 1 FROM pragma_user_version WHERE user_version = 0';
    return (await this.run({ sql, parameters: [] })).count > 0;
  }

  /** Rebuilds the file, which takes time and disk space in proportion to its size. */
  async wipe(): Promise<void> {
    try {
      await this.commits.exclusively((writer) => writer.vacuum());
      await this.setWiped(true);
    } finally {
      await this.checkpoint();
    }
  }

  /** Finishes the queued writes. Gives false if some remain only in the write-ahead log. */
  readonly close = once(async (): Promise<boolean> => {
    const isWhole = await this.checkpoint();
    await Promise.all([this.writer.stop(), this.reader.stop()]);
    return isWhole;
  });

  private async setWiped(isWiped: boolean): Promise<void> {
    await this.run({ sql: `PRAGMA user_version = ${Number(isWiped)}`, parameters: [] });
  }
}
