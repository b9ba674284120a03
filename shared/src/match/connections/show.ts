import * as z from 'zod';
import { fail, ok } from '../../basics/result';
import { takesOrders } from '../../engine/referee';
import { tauntIn, type ChatLine } from '../../protocol/chat';
import type { Requests } from '../../protocol/messages';
import { SHOW, type ShowNotice } from '../../protocol/show';
import { parse } from '../../text/parse';
import { refuse } from '../../text/phrases';
import type { Answer } from '../life/request-queue';
import type { Match } from '../match';
import { drawRefusal, isOut } from '../permissions';
import type { Visitor } from '../record';
import { seatsOf } from '../seats/keys';
import { holdsSeat, isSpectator } from './audience';
import type { Connection } from './connection';

/** Passes aim, reactions, drawings and taunts on to spectators, batched into one notice per tick. */
export class Show {
  private aim: ShowNotice['aim'];
  private unsent: ShowNotice | null = null;

  constructor(
    private readonly match: Match,
    private readonly send: (notice: ShowNotice, isFor: (connection: Connection) => boolean) => void,
  ) {}

  sendCurrentAim(connection: Connection): void {
    if (this.aim?.seq === this.match.record.seq && this.accessOf(connection) === 'all')
      connection.notify('show', { aim: this.aim });
  }

  takeAim({ visitor }: Connection, { seq, piece, intents }: Requests['aim']): Answer {
    const { record, module, state } = this.match;
    const seat = this.match.seatToPlay(visitor);
    if (!seat.ok) return seat;
    if (seq !== record.seq) return refuse('stale', { given: seq, seq: record.seq });
    if (state && (module.rules.isSettingUp?.(state) || takesOrders(module.rules, state)))
      return refuse('aim-hidden');
    const isShort = (value: unknown): boolean => JSON.stringify(value).length <= SHOW.aimLength;
    const schema = z
      .array(module.rules.schemas.intent)
      .refine(isShort, `must be within ${SHOW.aimLength} characters`);
    const parsed = parse(schema, intents, 'aim.intents');
    if (!parsed.ok) return parsed;
    this.aim = { seq, ...(piece !== undefined && { piece }), intents: parsed.value };
    return this.add({ aim: this.aim });
  }

  react(connection: Connection, { reaction }: Requests['react']): Answer {
    const { visitor } = connection;
    if (!isSpectator(this.match.record, visitor) && !this.isOut(visitor)) return refuse('spectators-only');
    if (!connection.maySignalAgain('react')) return refuse('too-fast');
    const counts = this.unsent?.reactions;
    return this.add({ reactions: { ...counts, [reaction]: (counts?.[reaction] ?? 0) + 1 } });
  }

  draw(connection: Connection, drawing: Requests['draw']): Answer {
    const refusal = drawRefusal(this.match.situationOf(connection.visitor), connection.visitor.id);
    if (refusal) return fail(refusal);
    if (!connection.maySignalAgain('draw')) return refuse('too-fast');
    return this.add({ drawings: [...(this.unsent?.drawings ?? []), drawing] });
  }

  /** Players get a taunt in their chat, which spectators cannot read. */
  passOnTaunt(line: ChatLine): void {
    const [{ seat }, taunt] = [line, tauntIn(line)];
    if (taunt && seat !== null) this.add({ taunts: [...(this.unsent?.taunts ?? []), { seat, taunt }] });
  }

  /** A screen that was opened before its browser had a player shares only its visitor id with the page that sat down. */
  private pagesInBrowserOf({ id, shownKeys }: Visitor): Visitor[] {
    return [...this.match.attendance.withKeys([id, ...shownKeys])];
  }

  /** Counts the seats of all the browser's pages, so that a seat in play in another tab is not missed. */
  private isOut(visitor: Visitor): boolean {
    const { record, module, state } = this.match;
    const seats = seatsOf(record, { keys: this.pagesInBrowserOf(visitor).flatMap((page) => page.shownKeys) });
    return (
      state !== null && isOut({ room: record, role: { seats }, contenders: module.rules.contenders(state) })
    );
  }

  /** Aim and drawings would help a player or their partner, so no browser that holds a seat gets them, even once it is out. */
  private accessOf({ visitor }: Connection): 'all' | 'own-screen' | 'out' | 'none' {
    const { record } = this.match;
    if (!visitor.wantsShow) return 'none';
    if (!isSpectator(record, visitor)) return this.isOut(visitor) ? 'out' : 'none';
    return this.pagesInBrowserOf(visitor).some((page) => holdsSeat(record, page)) ? 'own-screen' : 'all';
  }

  private broadcast(notice: ShowNotice): void {
    const { reactions, taunts } = notice;
    this.send(notice, (connection) => this.accessOf(connection) === 'all');
    if (reactions ?? taunts)
      this.send(
        { ...(reactions && { reactions }), ...(taunts && { taunts }) },
        (connection) => this.accessOf(connection) === 'own-screen',
      );
    if (reactions) this.send({ reactions }, (connection) => this.accessOf(connection) === 'out');
  }

  private add(update: ShowNotice): Answer {
    if (!this.unsent)
      this.match.ports.time.after(SHOW.tickMs, () => {
        if (this.unsent) this.broadcast(this.unsent);
        this.unsent = null;
      });
    this.unsent = { ...this.unsent, ...update };
    return ok(null);
  }
}
