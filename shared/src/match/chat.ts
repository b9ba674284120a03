import {
  at,
  CHAT,
  ok,
  refuse,
  type ChatLine,
  type Refusal,
  type Requests,
  type Result,
} from '@tabletop-tanks/shared';
import type { Lease, MatchStore } from '../../../server/src/store/match-store';
import { maySee } from './chat-access';
import { seatsOf, type MatchRecord, type Visitor } from './record';

/** A match's two chats. They are stored beside its log, and are no part of it. */
export class Chat {
  private constructor(
    private readonly store: MatchStore,
    private readonly lease: Lease,
    public lines: readonly ChatLine[],
  ) {}

  static async open(store: MatchStore, lease: Lease): Promise<Chat> {
    return new Chat(store, lease, await store.chat(lease.code));
  }

  visibleTo(record: MatchRecord, visitor: Visitor): ChatLine[] {
    return this.lines.filter((line) => maySee(record, visitor, line));
  }

  nameOf({ id }: Visitor): string {
    return this.lines.findLast(({ author }) => author === id)?.name ?? '';
  }

  async add(
    record: MatchRecord,
    visitor: Visitor,
    { name = '', ...content }: Requests['say' | 'emote'],
  ): Promise<Result<ChatLine, Refusal>> {
    const now = Date.now();
    const recent = this.lines.filter(
      (line) => line.author === visitor.id && Math.abs(now - line.at) < CHAT.burstSeconds * 1000,
    );
    if (recent.length >= CHAT.burst)
      return refuse('chat-too-fast', { count: CHAT.burst, seconds: CHAT.burstSeconds });

    const ownSeats = seatsOf(record, visitor);
    const seat = ownSeats.find((own) => record.toAct.includes(own)) ?? ownSeats[0] ?? null;
    const speaker =
      seat === null
        ? ({ channel: 'spectators', name } as const)
        : ({ channel: 'players', name: at(record.seats, seat).name } as const);
    const line = {
      number: (this.lines.at(-1)?.number ?? 0) + 1,
      author: visitor.id,
      seat,
      ...speaker,
      ...content,
      at: now,
    };
    const dropped = this.lines.filter(({ channel }) => channel === line.channel).at(-CHAT.linesKept);
    await this.store.addChat(this.lease, line, dropped);
    this.lines = [...this.lines.filter((kept) => kept !== dropped), line];
    return ok(line);
  }
}
