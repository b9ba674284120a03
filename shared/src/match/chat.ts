import { at } from '../basics/lists';
import { ok, type Result } from '../basics/result';
import { CHAT, type ChatLine } from '../protocol/chat';
import type { Requests } from '../protocol/messages';
import type { Refusal } from '../text/phrase';
import { refuse } from '../text/phrases';
import { isOnTeamOf, maySee, readersOf, teamSideOf } from './chat-access';
import { seatsOf } from './keys';
import type { Lease, MatchStore } from './ports';
import type { MatchRecord, Visitor } from './record';

/** A match's chats: the players', the spectators', and each team's. They are stored beside its log, and are no part of it. */
export class Chat {
  private constructor(
    private readonly store: MatchStore,
    private readonly lease: Lease,
    public lines: readonly ChatLine[],
  ) {}

  static async open(store: MatchStore, lease: Lease): Promise<Chat> {
    return new Chat(store, lease, await store.chat(lease.code));
  }

  get lastNumber(): number {
    return this.lines.at(-1)?.number ?? 0;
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
    { name = '', team, ...content }: Requests['say' | 'emote'],
    now: number,
  ): Promise<Result<ChatLine, Refusal>> {
    const recent = this.lines.filter(
      (line) => line.author === visitor.id && Math.abs(now - line.at) < CHAT.burstSeconds * 1000,
    );
    if (recent.length >= CHAT.burst)
      return refuse('chat-too-fast', { count: CHAT.burst, seconds: CHAT.burstSeconds });

    if (team && teamSideOf(record, visitor) === null) return refuse('no-partner');

    const ownSeats = seatsOf(record, visitor);
    const seat = ownSeats.find((own) => record.toAct.includes(own)) ?? ownSeats[0] ?? null;
    const speaker =
      seat === null
        ? ({ channel: 'spectators', name, ...(record.phase === 'lobby' && { isInLobby: true }) } as const)
        : ({ channel: team ? 'team' : 'players', name: at(record.seats, seat).name } as const);
    const line = {
      number: this.lastNumber + 1,
      author: visitor.id,
      seat,
      ...speaker,
      ...content,
      at: now,
    };
    const dropped = this.lines
      .filter((other) => other.channel === line.channel && (!team || isOnTeamOf(record, visitor, other.seat)))
      .at(-CHAT.linesKept);
    await this.store.addChat(this.lease, line, dropped, readersOf(record, visitor, line));
    this.lines = [...this.lines.filter((kept) => kept !== dropped), line];
    return ok(line);
  }
}
