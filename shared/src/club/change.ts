// The one way to change a club.
import { Mutex } from 'es-toolkit';
import { ok } from '../basics/result';
import { withRuling } from '../match/life/ruling';
import { isCurrent, type Changed, type ClubDraft } from './club';
import { withEventsAdvanced } from './events';
import { withOwner } from './members';
import { refuse } from './phrases';
import type { ClubPorts } from './ports';
import { applyMatchResults, applyRulings } from './results';

export type ClubChange = (club: ClubDraft) => Changed | Promise<Changed>;

const NOTHING_ELSE = { newMatches: [], newResults: [], forfeits: [], overruled: [], rulings: [] };

/** By club, while a change is under way. It only avoids retries: the revision is what makes changes safe. */
const locks = new Map<string, Mutex>();
/** Clubs with an `updateClub` that is waiting for the lock. */
const queuedUpdates = new Map<string, Promise<unknown>>();

/** Returns null if the club was changed by someone else meanwhile. */
async function tryChange(
  ports: ClubPorts,
  id: string,
  change: ClubChange,
  alsoEvent?: string,
): Promise<Changed | null> {
  const { store, matches, time, log } = ports;
  const before = await store.load(id, alsoEvent);
  if (!before) return refuse('no-such-club');
  const statuses = await store.tracked.statuses(id);
  const current = await applyMatchResults(ports, { ...before, ...NOTHING_ELSE }, statuses);
  const hasStarted = (code: string): boolean => (statuses.get(code)?.phase ?? 'lobby') !== 'lobby';
  const advance = (club: ClubDraft): ClubDraft => withEventsAdvanced(ports, withOwner(club), hasStarted);
  const changed = await change(advance(current));
  if (!changed.ok) return changed;
  const after = await applyRulings(ports, current.events, advance(changed.value));
  if (!(await store.save(before, after, time.now()))) return null;
  for (const { code, ruling, reason } of after.rulings)
    await matches
      .revise(code, (record) => withRuling(record, ruling, reason))
      .catch((error: unknown) => log.error({ err: error, code }, 'A match could not be given its ruling'));
  if (!after.members.some(isCurrent)) await store.delete(id);
  ports.announce(before, after);
  return ok(after);
}

export async function withLock<Value>(id: string, task: () => Promise<Value>): Promise<Value> {
  const lock = locks.get(id) ?? new Mutex();
  locks.set(id, lock);
  await lock.acquire();
  try {
    return await task();
  } finally {
    lock.release();
    if (!lock.isLocked) locks.delete(id);
  }
}

async function retryChange(...request: Parameters<typeof tryChange>): Promise<Changed> {
  for (;;) {
    const changed = await tryChange(...request);
    if (changed) return changed;
  }
}

/**
 * Counts new results, applies `change`, advances the club events, and stores it all with any new matches in one
 * transaction. So a result counts once and a pairing gets one match, even if a node crashes.
 */
export function changeClub(...request: Parameters<typeof tryChange>): Promise<Changed> {
  return withLock(request[1], () => retryChange(...request));
}

/** Counts new results and applies deadlines. Calls that wait together share one run. */
export async function updateClub(ports: ClubPorts, id: string): Promise<void> {
  const run = (): Promise<Changed> => {
    queuedUpdates.delete(id);
    return retryChange(ports, id, ok);
  };
  if (!queuedUpdates.has(id)) queuedUpdates.set(id, withLock(id, run));
  await queuedUpdates.get(id);
}
