import type { SqliteFile } from './sqlite-file';
import type { Commit, GuardedWrite, Shortcut } from './statement';

const SHORTCUTS_PER_TURN = 4;

interface Waiting {
  readonly write: GuardedWrite;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Commits to SQLite, in one transaction, the writes that arrive in one turn of the event loop. None waits for
 * company: a quiet server commits each alone, and the groups grow with the load.
 */
export function groupCommits(file: SqliteFile): Commit {
  let waiting: Waiting[] = [];

  function runGuarded({ write: { guard, rest } }: Waiting): boolean {
    if (file.countChanges(guard) === 0) return false;
    for (const statement of rest) file.run(statement);
    return true;
  }

  function commit(group: readonly Waiting[]): void {
    let hasLock = false;
    try {
      file.begin('write');
      hasLock = true;
      const stored = group.map(runGuarded);
      file.commit();
      group.forEach(({ resolve }, index) => resolve(stored[index] === true));
    } catch (error) {
      if (hasLock) file.rollBack();
      // One match's fault must not fail the others. Without the lock, each would only wait for it in turn.
      if (hasLock && group.length > 1) for (const one of group) commit([one]);
      else for (const { reject } of group) reject(error);
    }
  }

  function flush(): void {
    const group = waiting;
    waiting = [];
    commit(group);
  }

  return (write) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ write, resolve, reject }) === 1) setImmediate(flush);
    });
}

/** A commit of its own suits a move on a quiet server. On a busy one, all but a few in each turn join the group. */
export function rationShortcuts(file: SqliteFile): (shortcut: Shortcut) => boolean {
  let left = SHORTCUTS_PER_TURN;
  return (shortcut) => {
    if (left === 0) return false;
    if (--left === 0) setImmediate(() => (left = SHORTCUTS_PER_TURN));
    return file.tryShortcut(shortcut);
  };
}
