import { signal } from '@preact/signals';
import { CHAT, tauntIn, type ChatLine } from '@tabletop-tanks/shared/protocol/chat';
import type { Requests, Role } from '@tabletop-tanks/shared/protocol/messages';
import { remove } from 'es-toolkit';
import * as z from 'zod';
import { draftSlot, type Slot } from '../storage/slot';

interface SentLine {
  readonly text: string;
  /** The number of the last line received before this one was sent. */
  readonly after: number;
  readonly resolve: (hasArrived: boolean) => void;
}

/** A match's chat as this page has received it, and the line being typed. */
export class Conversation {
  readonly lines = signal<readonly ChatLine[]>([]);
  /** The last line that arrived while this page was open. */
  readonly lastSaid = signal<ChatLine | null>(null);
  /** The number of the last line that has been on screen. */
  readonly lastRead = signal(0);
  readonly draft: Slot<string>;
  /** Whether the player chose to write to the team only. Null until they choose. */
  readonly isForTeam = signal<boolean | null>(null);
  private readonly unanswered: SentLine[] = [];

  /** `say` returns whether there was a connection to send the line on. */
  constructor(
    code: string,
    private readonly role: () => Role,
    private readonly say: (request: Requests['say']) => boolean,
  ) {
    this.draft = draftSlot(`chat:${code}`, z.string());
  }

  get hasTeamLines(): boolean {
    return this.lines.value.some(({ channel }) => channel === 'team');
  }

  /** Skips taunts, and lines from the player's own seats, since each of their devices is a separate author. */
  get unread(): ChatLine[] {
    const { id, seats } = this.role();
    return this.lines.value.filter(
      ({ number, author, seat, emote }) =>
        number > this.lastRead.value && author !== id && !seats.includes(seat ?? -1) && !tauntIn({ emote }),
    );
  }

  noteRead(line = this.lines.peek().at(-1)?.number ?? 0): void {
    this.lastRead.value = Math.max(this.lastRead.peek(), line);
  }

  /** Resolves to whether the server accepted the line. */
  send(request: Requests['say']): Promise<boolean> {
    return new Promise((resolve) => {
      const after = this.lines.peek().at(-1)?.number ?? 0;
      if (this.say(request)) this.unanswered.push({ text: request.text, after, resolve });
      else resolve(false);
    });
  }

  takeLine(line: ChatLine): void {
    this.lines.value = [...this.lines.value, line].slice(-2 * CHAT.linesKept);
    this.lastSaid.value = line;
    this.settle([line]);
  }

  /** After a reconnection, a sent line that is missing from `lines` was lost. */
  takeAll(lines: readonly ChatLine[]): void {
    this.lines.value = lines;
    // The server stores no last-read line for spectators, so only new lines count as unread.
    if (this.role().seats.length === 0) this.noteRead();
    this.settle(lines);
    for (const { resolve } of this.unanswered.splice(0)) resolve(false);
  }

  takeRefusal(): void {
    this.unanswered.shift()?.resolve(false);
  }

  private settle(lines: readonly ChatLine[]): void {
    const own = lines.filter(({ author }) => author === this.role().id);
    const arrived = remove(this.unanswered, (sent) =>
      own.some(({ text, number }) => text === sent.text && number > sent.after),
    );
    for (const { resolve } of arrived) resolve(true);
  }
}
