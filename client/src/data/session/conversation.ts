import { signal } from '@preact/signals';
import { CHAT, type ChatLine, type Requests, type Role } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { draftSlot } from '../storage/draft';
import type { Slot } from '../storage/slot';

/** A match's chat as this page has it, with the line that is being typed. */
export class Conversation {
  readonly lines = signal<readonly ChatLine[]>([]);
  /** The line that came last while this page was open. */
  readonly lastSaid = signal<ChatLine | null>(null);
  /** The number of the last line that has been on screen. */
  readonly lastRead = signal(0);
  /** Emptied only once the server has the line, so a refusal or a dead connection loses nothing. */
  readonly typed: Slot<string>;
  /** Whom the player has chosen to write to. Null until they have. */
  readonly isForTeam = signal<boolean | null>(null);
  private unanswered: { readonly text: string; readonly after: number } | null = null;

  /** `say` returns whether there was a connection to send the line on. */
  constructor(
    code: string,
    private readonly role: () => Role,
    private readonly say: (request: Requests['say']) => boolean,
  ) {
    this.typed = draftSlot(`chat:${code}`, z.string());
  }

  get hasTeamLines(): boolean {
    return this.lines.value.some(({ channel }) => channel === 'team');
  }

  /** A player's own lines may come from another of their devices, which is another author. */
  get unread(): ChatLine[] {
    const { id, seats } = this.role();
    return this.lines.value.filter(
      ({ number, author, seat }) =>
        number > this.lastRead.value && author !== id && !seats.includes(seat ?? -1),
    );
  }

  noteRead(line = this.lines.peek().at(-1)?.number ?? 0): void {
    this.lastRead.value = Math.max(this.lastRead.peek(), line);
  }

  send(signature: Omit<Requests['say'], 'text'>): void {
    const text = this.line;
    if (text === '' || text === this.unanswered?.text) return;
    const after = this.lines.peek().at(-1)?.number ?? 0;
    if (this.say({ text, ...signature })) this.unanswered = { text, after };
  }

  takeLine(line: ChatLine): void {
    this.lines.value = [...this.lines.value, line].slice(-2 * CHAT.linesKept);
    this.lastSaid.value = line;
    this.settle([line]);
  }

  /** After a reconnection, this shows whether the line that was under way arrived. */
  takeAll(lines: readonly ChatLine[]): void {
    this.lines.value = lines;
    // Nobody keeps a spectator's place, so only what is said in their presence is news.
    if (this.role().seats.length === 0) this.noteRead();
    this.settle(lines);
    this.unanswered = null;
  }

  takeRefusal(): void {
    this.unanswered = null;
  }

  /** A pasted tab or line break is a space. */
  private get line(): string {
    return (this.typed.read() ?? '').replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
  }

  private settle(lines: readonly ChatLine[]): void {
    const sent = this.unanswered;
    const isEcho = ({ author, text, number }: ChatLine): boolean =>
      author === this.role().id && text === sent?.text && number > (sent?.after ?? 0);
    if (!sent || !lines.some(isEcho)) return;
    this.unanswered = null;
    if (this.line === sent.text) this.typed.clear();
  }
}
