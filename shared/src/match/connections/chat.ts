import { omit } from 'es-toolkit';
import { at } from '../../basics/lists';
import { fail, ok, type Result } from '../../basics/result';
import type { Seat } from '../../engine/seats';
import {
  CHAT,
  chatRefusal,
  tauntIn,
  tauntLimitRefusal,
  type ChatLine,
  type Taunt,
} from '../../protocol/chat';
import type { Requests } from '../../protocol/messages';
import type { Refusal } from '../../text/phrase';
import { refuse } from '../../text/phrases';
import type { Lease, MatchStore, StoredLine } from '../ports';
import type { MatchRecord, Visitor } from '../record';
import { seatsOf } from '../seats/keys';
import { isOnTeamOf, maySee, readersOf, teamChatSeats } from './chat-access';

/** Returns the lines to store instead, or the same list if there is nothing to change. */
export type ChatChange = (lines: readonly StoredLine[], record: MatchRecord) => readonly StoredLine[];

export function publicLine(line: StoredLine): ChatLine {
  return omit(line, ['player']);
}

/** Gives a player the lines that were written under their visitor id before they had a player. */
export function claimedLines(lines: readonly StoredLine[], { id, player }: Visitor): readonly StoredLine[] {
  const isUnclaimed = (line: StoredLine): boolean => line.author === id && line.player === undefined;
  if (player === undefined || !lines.some(isUnclaimed)) return lines;
  return lines.map((line) => (isUnclaimed(line) ? { ...line, player } : line));
}

/** The latest lines may have been deleted. Their numbers must not be reused while the record refers to them. */
function highestNumberIn({ chatAccess, seats }: MatchRecord): number {
  const { sinceRole, sinceOpening } = chatAccess;
  return Math.max(sinceOpening, ...Object.values(sinceRole), ...seats.map(({ seen }) => seen?.line ?? 0));
}

function speakingSeatOf(record: MatchRecord, visitor: Visitor): Seat | null {
  const ownSeats = seatsOf(record, visitor);
  return ownSeats.find((own) => record.toAct.includes(own)) ?? ownSeats[0] ?? null;
}

/** A match's chats: the players', the spectators' and each team's. They are stored apart from its log. */
export class Chat {
  /** Rises when lines are deleted, so that everyone is sent the chat again. */
  deletions = 0;

  private constructor(
    private readonly store: MatchStore,
    private readonly lease: Lease,
    public lines: readonly StoredLine[],
  ) {}

  static async open(store: MatchStore, lease: Lease): Promise<Chat> {
    return new Chat(store, lease, await store.chat(lease.code));
  }

  get lastNumber(): number {
    return this.lines.at(-1)?.number ?? 0;
  }

  visibleTo(record: MatchRecord, visitor: Visitor): ChatLine[] {
    return this.lines.filter((line) => maySee(record, visitor, line)).map(publicLine);
  }

  async change(change: ChatChange, record: MatchRecord): Promise<void> {
    const lines = change(this.lines, record);
    if (lines === this.lines) return;
    await this.store.replaceChat(this.lease, this.lines, lines);
    if (lines.length < this.lines.length) this.deletions++;
    this.lines = lines;
  }

  nameOf({ id }: Visitor): string {
    return this.lines.findLast(({ author }) => author === id)?.name ?? '';
  }

  /** A taunt is a line in the players' chat, with a limit of its own. */
  async addTaunt(
    record: MatchRecord,
    visitor: Visitor,
    seat: Seat,
    taunt: Taunt,
    now: number,
  ): Promise<Result<ChatLine, Refusal>> {
    const sentAt = this.lines.filter((line) => line.seat === seat && tauntIn(line)).map((line) => line.at);
    const tooFast = tauntLimitRefusal(sentAt, now);
    return tooFast ? fail(tooFast) : this.add(record, visitor, { emote: taunt }, now, seat);
  }

  async add(
    record: MatchRecord,
    visitor: Visitor,
    { name = '', team, ...content }: Omit<Requests['say'], 'text'> & Pick<ChatLine, 'text' | 'emote'>,
    now: number,
    seat = speakingSeatOf(record, visitor),
  ): Promise<Result<ChatLine, Refusal>> {
    const sentAt = this.lines.filter(({ author }) => author === visitor.id).map((line) => line.at);
    const tooFast = chatRefusal(sentAt, now);
    if (tooFast) return fail(tooFast);
    if (team && teamChatSeats(record, visitor).length === 0) return refuse('no-partner');

    const speaker =
      seat === null
        ? ({
            channel: 'spectators',
            name: visitor.label ?? name,
            ...(record.phase === 'lobby' && { isInLobby: true }),
          } as const)
        : ({ channel: team ? 'team' : 'players', name: at(record.seats, seat).name } as const);
    const line = {
      number: Math.max(this.lastNumber, highestNumberIn(record)) + 1,
      author: visitor.id,
      seat,
      ...speaker,
      ...content,
      at: now,
      player: visitor.player,
    };
    const dropped = this.lines
      .filter((other) => other.channel === line.channel && (!team || isOnTeamOf(record, visitor, other.seat)))
      .at(-CHAT.linesKept);
    await this.store.addChat(this.lease, line, dropped, readersOf(record, visitor, line));
    this.lines = [...this.lines.filter((kept) => kept !== dropped), line];
    return ok(publicLine(line));
  }
}
