import Database from 'libsql';
import type { Shortcut, Statement } from './statement';

const CACHE_KB = 65_536;

function connect(path: string): Database.Database {
  const connection = new Database(path);
  // With a write-ahead log, NORMAL survives a killed process at a third of the cost of FULL.
  // Waiting for a lock blocks every match, so it is brief.
  connection.exec(
    'PRAGMA busy_timeout = 500; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
  );
  // Every move reads its match's row, and the default cache of 2 MB holds only a few hundred.
  connection.exec(`PRAGMA cache_size = -${CACHE_KB}`);
  return connection;
}

/**
 * The connection to SQLite, and the only place where its transactions begin and end.
 *
 * libsql never resets a prepared statement that met a lock. From then on commits fail, and lone writes seem to
 * succeed but are not committed. So a write first takes the lock through `exec`, which leaves nothing behind.
 * Only a shortcut does not, and it is reset if it fails.
 */
export class SqliteFile {
  private current: Database.Database | null;
  private readonly prepared = new Map<string, Database.Statement>();
  /** Asking SQLite would not do: a write could join a transaction that was left open, and that nobody commits. */
  private hasBegun = false;
  /** From a fault until the next commit that works. */
  private isInDoubt = false;
  commits = 0;
  private isClosed = false;
  private wasWholeAtClose = false;

  constructor(readonly path: string) {
    this.current = connect(path);
  }

  /** False once a fault, such as a full disk, has rolled the transaction back. */
  get inTransaction(): boolean {
    return this.connection.inTransaction;
  }

  /** A connection that replaces this one starts from SQLite's own settings again. */
  configure(pragmas: string): void {
    this.connection.exec(pragmas);
  }

  /** Copies what it can of the write-ahead log into the file, without waiting for anyone. */
  copyLog(): void {
    if (!this.hasBegun) this.connection.exec('PRAGMA wal_checkpoint(PASSIVE)');
  }

  prepare(sql: string): Database.Statement {
    return this.connection.prepare(sql);
  }

  /** Runs a statement in the transaction that has begun. libsql's `get` spares the report that its `run` builds. */
  run({ sql, parameters }: Statement): void {
    this.prepareOnce(sql).get(parameters);
  }

  /** As `run`, and gives the number of rows changed. */
  countChanges({ sql, parameters }: Statement): number {
    return this.prepareOnce(sql).run(parameters).changes;
  }

  begin(access: 'read' | 'write'): void {
    this.connection.exec(access === 'read' ? 'BEGIN' : 'BEGIN IMMEDIATE');
    this.hasBegun = true;
  }

  commit(): void {
    try {
      this.run({ sql: 'COMMIT', parameters: [] });
      this.hasBegun = false;
      this.isInDoubt = false;
      this.commits++;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  /** Never throws. A connection that cannot roll back is given up, and the next use opens another. */
  rollBack(): void {
    this.hasBegun = false;
    this.isInDoubt = true;
    // libsql does not reset a statement that failed.
    this.prepared.clear();
    try {
      if (this.current?.inTransaction) this.current.exec('ROLLBACK');
    } catch {
      this.disconnect();
    }
  }

  /**
   * Commits one statement by itself, or gives false. After any fault none is tried until a transaction has been
   * committed. That shows that no statement is stuck, and spares each match from waiting for a lock in turn.
   */
  tryShortcut({ setUp, sql, parameters }: Shortcut): boolean {
    if (this.hasBegun || this.isInDoubt) return false;
    try {
      if (!this.prepared.has(sql)) this.connection.exec(setUp);
      this.run({ sql, parameters });
      this.commits++;
      return true;
    } catch {
      const failed = this.prepared.get(sql);
      this.rollBack();
      if (failed) this.reset(failed);
      return false;
    }
  }

  /** Runs `task` in the transaction that has begun, or else in one of its own. */
  write<Value>(task: () => Value): Value {
    if (this.hasBegun) return task();
    this.begin('write');
    try {
      const value = task();
      this.commit();
      return value;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  /** Moves the write-ahead log into the file, and closes it. Gives false if a reader or a fault kept some back. */
  close(): boolean {
    if (this.isClosed) return this.wasWholeAtClose;
    this.rollBack();
    this.wasWholeAtClose = this.checkpoint();
    this.disconnect();
    this.isClosed = true;
    return this.wasWholeAtClose;
  }

  private get connection(): Database.Database {
    if (this.isClosed) throw new Error('The database is closed');
    return (this.current ??= connect(this.path));
  }

  private prepareOnce(sql: string): Database.Statement {
    let statement = this.prepared.get(sql);
    if (!statement) this.prepared.set(sql, (statement = this.prepare(sql)));
    return statement;
  }

  /** libsql resets a statement only to run it again, so it runs while it can write nothing. */
  private reset(statement: Database.Statement): void {
    this.connection.exec('PRAGMA query_only = ON');
    try {
      statement.iterate([]);
    } finally {
      this.connection.exec('PRAGMA query_only = OFF');
    }
  }

  /** SQLite does this on closing, but libsql does not really close while any prepared statement lives. */
  private checkpoint(): boolean {
    try {
      const { log, checkpointed, busy } = this.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get() as Record<
        'log' | 'checkpointed' | 'busy',
        number
      >;
      return busy === 0 || (log >= 0 && checkpointed === log);
    } catch {
      return false;
    }
  }

  private disconnect(): void {
    this.current?.close();
    this.current = null;
  }
}
