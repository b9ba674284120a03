import { ok } from '../../basics/result';
import { refuse } from '../../text/phrases';
import { claimedLines, type Chat, type ChatChange } from '../connections/chat';
import type { MatchRepository } from './repository';
import { adopted } from '../seats/ownership';
import type { MatchPorts } from '../ports';
import type { MatchRecord, Visitor } from '../record';
import type { Answer, RequestQueue } from './request-queue';

/** Gives the same record if there is nothing to change. */
export type RecordChange = (record: MatchRecord) => MatchRecord;

interface Surroundings {
  readonly repository: MatchRepository;
  readonly chat: Chat;
  readonly queue: RequestQueue;
  readonly ports: MatchPorts;
  readonly save: (record: MatchRecord) => Promise<Answer>;
  /** Tells everyone present what has changed for them. */
  readonly announce: () => void;
}

/** Changes to a loaded match that need no permission, such as those that follow a sign-out or a deletion. */
export class Revisions {
  constructor(private readonly match: Surroundings) {}

  revise(change: RecordChange, changeChat?: ChatChange): Promise<Answer> {
    return this.match.queue.add(() => this.store(change, changeChat));
  }

  /** Gives a visitor's player the seats and the lines of their token. */
  async claim(visitor: Visitor): Promise<void> {
    const { repository, chat, queue } = this.match;
    const change: RecordChange = (record) => adopted(record, visitor);
    const changeChat: ChatChange = (lines) => claimedLines(lines, visitor);
    if (
      change(repository.record) === repository.record &&
      changeChat(chat.lines, repository.record) === chat.lines
    )
      return;
    await queue.add(async () =>
      (await this.isSignedOut(visitor)) ? refuse('no-player') : this.store(change, changeChat),
    );
  }

  /** A device's socket closes a moment after it is signed out, and must not make a new way in meanwhile. */
  async isSignedOut({ device }: Visitor): Promise<boolean> {
    return device !== undefined && !(await this.match.ports.store.hasDevice(device));
  }

  /** The chat goes first, since the record says whose its older lines are. */
  private async store(change: RecordChange, changeChat?: ChatChange): Promise<Answer> {
    const { repository, chat, save, announce } = this.match;
    const { deletions } = chat;
    if (changeChat) await chat.change(changeChat, repository.record);
    if (chat.deletions !== deletions) announce();
    const changed = change(repository.record);
    return changed === repository.record ? ok(null) : save(changed);
  }
}
