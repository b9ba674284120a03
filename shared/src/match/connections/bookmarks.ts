import { ok } from '../../basics/result';
import type { Requests } from '../../protocol/messages';
import { refuse } from '../../text/phrases';
import type { Attendance } from './attendance';
import { isSpectator } from './audience';
import type { Chat } from './chat';
import type { Alert } from '../effects/effects';
import { playersAmong } from '../seats/keys';
import type { MatchRepository } from '../life/repository';
import type { MatchListener } from './listener';
import { withSeen } from '../seats/ownership';
import { inboxEntriesOf } from '../effects/inbox-entries';
import type { MatchRecord, Seen, Visitor } from '../record';
import type { Answer, RequestQueue } from '../life/request-queue';

interface Surroundings {
  readonly repository: MatchRepository;
  readonly chat: Chat;
  readonly attendance: Attendance;
  readonly queue: RequestQueue;
  readonly listener: MatchListener;
  readonly save: (record: MatchRecord, alerts: readonly Alert[]) => Promise<Answer>;
}

/** How far each player has followed the play and the chat. */
export class Bookmarks {
  constructor(private readonly match: Surroundings) {}

  /** The play's is stored only once they look away, since a page tells of every move. */
  async look(visitor: Visitor, { seq, line, isLooking }: Requests['look']): Promise<Answer> {
    const { repository, chat, attendance, listener } = this.match;
    if (isSpectator(repository.record, visitor)) return refuse('not-seated');
    const before = attendance.looks.get(visitor);
    const look = {
      seq: Math.min(seq, repository.record.seq),
      line: Math.min(line, chat.lastNumber),
      isLooking,
    };
    attendance.looks.set(visitor, look);
    if (before?.isLooking !== isLooking) listener.lookersChanged();
    if (isLooking && look.line === before?.line) return ok(null);
    return this.keep(visitor, { ...look, seq: isLooking ? 0 : look.seq }, false);
  }

  keep(visitor: Visitor, seen: Seen, wasCutOff: boolean): Promise<Answer> {
    const { repository, queue, save } = this.match;
    return queue.add(async () => {
      const { seq, phase } = repository.record;
      // The start is no entry, so nothing tells whether it was seen.
      const mayBeBehind = seen.seq < seq || (seq === 0 && phase === 'playing');
      const missed = wasCutOff && mayBeBehind ? this.missedAlerts(visitor) : [];
      const changed = withSeen(repository.record, visitor, seen);
      return changed === repository.record && missed.length === 0 ? ok(null) : save(changed, missed);
    });
  }

  /** A page whose line died while it was on screen may never have shown the turn that it got no alert for. */
  private missedAlerts({ keys }: Visitor): Alert[] {
    const { repository, attendance } = this.match;
    return inboxEntriesOf(repository.record)
      .filter(({ player, standing }) => standing === 'your-turn' && playersAmong(keys).includes(player))
      .filter(({ player }) => !attendance.isLooking(player))
      .map(({ player }) => ({ player, kind: 'turn' }));
  }
}
