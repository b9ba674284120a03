import { ok } from '@tabletop-tanks/shared';
import { isCurrent, refuse } from '@tabletop-tanks/shared/club';
import { withRuling } from '@tabletop-tanks/shared/match';
import { differenceBy, Mutex } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { inBackground } from '../platform/in-background';
import { recheckClubSockets } from '../match/room/club-access';
import { localRooms } from '../match/room/match-room';
import { reviseMatch } from '../match/room/revise';
import type { ClubServices } from './services';
import type { Changed, ClubDraft } from './store/club';
import { withOwner } from './members';
import { applyMatchResults, withRulings } from './news';
import { withEventsAdvanced } from './running-events';

/** Only spares this node's requests from racing each other. The revision is what keeps changes apart. */
const turns = new LRUCache<string, Mutex>({ max: 1000, memoMethod: () => new Mutex() });

async function tryChange(
  services: ClubServices,
  id: string,
  change: (club: ClubDraft) => Changed | Promise<Changed>,
  alsoEvent?: string,
): Promise<Changed | null> {
  const { clubs, time } = services;
  const before = await clubs.load(id, alsoEvent);
  if (!before) return refuse('no-such-club');
  const heard = await applyMatchResults(services, {
    ...before,
    opened: [],
    played: [],
    forfeits: [],
    overruled: [],
    rulings: [],
  });
  const live = before.events.length > 0 ? await clubs.followed.live([id]) : [];
  const started = new Set(live.flatMap(({ summary }) => (summary.phase === 'lobby' ? [] : summary.code)));
  const advanced = (club: ClubDraft): ClubDraft => withEventsAdvanced(services, withOwner(club), started);
  const changed = await change(advanced(heard));
  if (!changed.ok) return changed;
  const after = await withRulings(services, heard.events, advanced(changed.value));
  if (!(await clubs.save(before, after, time.now()))) return null;
  for (const { code, ruling, reason } of after.rulings)
    await reviseMatch(services, code, (record) => withRuling(record, ruling, reason)).catch(
      (error: unknown) => services.log.error({ err: error, code }, 'A match could not be given its ruling'),
    );
  if (!after.members.some(isCurrent)) await clubs.delete(id);
  for (const { code } of differenceBy(before.matches, after.matches, ({ code }) => code))
    void localRooms.get(code)?.audit();
  if (after.members !== before.members) inBackground(services.log, recheckClubSockets(services, id));
  return ok(after);
}

/**
 * Takes in the club's new results, applies a change, moves its events on, and stores all of that with the matches that
 * it opens in one transaction. So a result counts once and a leg gets one match, whichever node dies when. If another
 * node has changed the club meanwhile, it all runs again.
 */
export async function changeClub(...request: Parameters<typeof tryChange>): Promise<Changed> {
  const turn = turns.memo(request[1]);
  await turn.acquire();
  try {
    for (;;) {
      const changed = await tryChange(...request);
      if (changed) return changed;
    }
  } finally {
    turn.release();
  }
}
