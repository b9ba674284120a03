import {
  at,
  hashSeed,
  judgeDeparture,
  judgeIntent,
  ok,
  PROTOCOL_VERSION,
  refuse,
  type Chooser,
  type Entry,
  type Refusal,
  type Requests,
  type Result,
  type Ruling,
  type Seat,
  type Snapshot,
  type Table,
} from '@tabletop-tanks/shared';
import PQueue from 'p-queue';
import type { Services } from '../services';
import { LeaseLostError } from '../store/match-store';
import { Attendance } from './attendance';
import { botDelay, botToAct, playBot } from './bot-seats';
import { checkBotMatchLimit, createRematch } from './create';
import type { Ledger } from './ledger';
import { isBotsOnly, seatsOf, type MatchRecord, type Visitor } from './record';
import * as seating from './seating';

const RETRY_MS = 2000;

export type Answer = Result<null, Refusal>;

/** Hears of each change after it is stored. */
export interface MatchListener {
  started(): void;
  entryAdded(entry: Entry): void;
  tableChanged(): void;
  /** The match has been loaded elsewhere, and this copy must close. */
  superseded(): void;
}

/** One loaded match. It takes requests one at a time, and knows nothing of sockets. */
export class Match {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly attendance: Attendance;
  private botTimer: NodeJS.Timeout | undefined;
  private eventsToWatch = 2;
  private isClosed = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: Services,
    private readonly listener: MatchListener,
  ) {
    this.attendance = new Attendance(services.settings.ABSENT_SECONDS, () => listener.tableChanged());
    this.attendance.review(this.record);
    this.scheduleBot();
  }

  get record(): MatchRecord {
    return this.ledger.record;
  }

  /** True while the match has work to do even if nobody is connected. */
  get isBusy(): boolean {
    return botToAct(this.record) !== null;
  }

  snapshot(): Snapshot {
    const { game, options, seed, seq } = this.record;
    return {
      protocol: PROTOCOL_VERSION,
      game,
      options,
      seedHash: hashSeed(seed),
      seq,
      state: this.ledger.state,
    };
  }

  table(): Table {
    const { record, attendance } = this;
    return {
      phase: record.phase,
      seats: record.seats.map(({ kind, name, ready, tokenHash, wantsRematch }, seat) => ({
        kind,
        name,
        ready,
        wantsRematch,
        online: attendance.isOnline(tokenHash),
        absent: attendance.isAbsent(seat),
      })),
      spectators: [...attendance.visitors].filter((visitor) => seatsOf(record, visitor).length === 0).length,
      public: record.isPublic,
      open: record.isOpen,
      seed: record.phase === 'finished' ? record.seed : '',
      rematchCode: record.rematchCode ?? '',
    };
  }

  arrive(visitor: Visitor): void {
    this.attendance.visitors.add(visitor);
    this.settle();
  }

  leave(visitor: Visitor): void {
    this.attendance.visitors.delete(visitor);
    this.settle();
    if (this.record.phase === 'finished') void this.enqueue(() => this.startRematchIfDue());
  }

  sit(visitor: Visitor, request: Requests['sit']): Promise<Answer> {
    return this.enqueue(() => this.save(seating.sit(this.record, visitor, request)));
  }

  ready(visitor: Visitor, request: Requests['ready']): Promise<Answer> {
    return this.enqueue(() => this.save(seating.ready(this.record, visitor, request)));
  }

  reclaim(visitor: Visitor, request: Requests['reclaim']): Promise<Answer> {
    return this.enqueue(() => this.save(seating.reclaim(this.record, visitor, request)));
  }

  setOpen(visitor: Visitor, request: Requests['setOpen']): Promise<Answer> {
    return this.enqueue(() => this.save(seating.setOpen(this.record, visitor, request)));
  }

  setSeat(visitor: Visitor, request: Requests['setSeat']): Promise<Answer> {
    return this.enqueue(async () => {
      const change = seating.setSeat(this.record, visitor, request, this.attendance);
      const leavesOnlyBots = change.ok && isBotsOnly(change.value.seats) && !isBotsOnly(this.record.seats);
      const allowed = leavesOnlyBots ? await checkBotMatchLimit(this.services) : ok(null);
      return allowed.ok ? this.save(change) : allowed;
    });
  }

  rematch(visitor: Visitor): Promise<Answer> {
    return this.enqueue(async () => {
      const asked = await this.save(seating.askForRematch(this.record, visitor));
      return asked.ok ? this.startRematchIfDue() : asked;
    });
  }

  act(visitor: Visitor, { seq, intent }: Requests['act']): Promise<Answer> {
    return this.enqueue(async () => {
      const { record, ledger } = this;
      const ownSeats = seatsOf(record, visitor);
      if (ownSeats.length === 0) return refuse('not-seated');
      if (record.phase === 'lobby') return refuse('not-started');
      if (seq !== record.seq) return refuse('stale', { given: seq, seq: record.seq });
      if (record.phase === 'finished') return refuse('match-over');
      const seat = record.toAct.find((candidate) => ownSeats.includes(candidate));
      if (seat === undefined) return refuse('not-your-turn');
      if (at(record.seats, seat).kind !== 'human') return refuse('bot-is-playing');
      return this.append(
        seat,
        'person',
        judgeIntent(ledger.rules, ledger.state, seat, intent, ledger.nextDice()),
      );
    });
  }

  resign(visitor: Visitor, { seat }: Requests['resign']): Promise<Answer> {
    return this.enqueue(async () => {
      const { record, ledger } = this;
      if (!seatsOf(record, visitor).includes(seat)) return refuse('not-your-seat');
      if (record.phase === 'lobby') return refuse('not-started');
      return this.append(
        seat,
        'person',
        judgeDeparture(ledger.rules, ledger.state, seat, { type: 'resign' }, ledger.nextDice()),
      );
    });
  }

  /** Finishes the writes under way, and starts no more. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.botTimer);
    this.attendance.stop();
    await this.queue.onIdle();
  }

  private async enqueue(task: () => Promise<Answer>): Promise<Answer> {
    if (this.isClosed) return refuse('unavailable');
    try {
      return await this.queue.add(task);
    } catch (error) {
      if (error instanceof LeaseLostError) this.listener.superseded();
      else this.services.log.error({ err: error, code: this.record.code }, 'A request failed');
      return refuse('not-saved');
    }
  }

  private async save(change: seating.Change): Promise<Answer> {
    if (!change.ok) return change;
    const wasInLobby = this.record.phase === 'lobby';
    await this.ledger.save(change.value);
    if (wasInLobby && this.record.header) this.listener.started();
    this.settle();
    return ok(null);
  }

  private async startRematchIfDue(): Promise<Answer> {
    if (!seating.isRematchDue(this.record, this.attendance)) return ok(null);
    const code = await createRematch(this.services, this.record);
    return code.ok ? this.save(ok({ ...this.record, rematchCode: code.value })) : code;
  }

  private async append(seat: Seat, by: Chooser, ruling: Result<Ruling, Refusal>): Promise<Answer> {
    if (!ruling.ok) return ruling;
    const entry = await this.ledger.append(seat, by, ruling.value);
    this.eventsToWatch = entry.events.length;
    this.listener.entryAdded(entry);
    this.settle();
    return ok(null);
  }

  private settle(): void {
    if (this.isClosed) return;
    this.attendance.review(this.record);
    this.scheduleBot();
    this.listener.tableChanged();
  }

  private scheduleBot(delay = botDelay(this.services.settings.BOT_PACE_MS, this.eventsToWatch)): void {
    if (this.botTimer || this.isClosed || !this.isBusy) return;
    this.botTimer = setTimeout(() => void this.moveBot(), delay);
  }

  private async moveBot(): Promise<void> {
    this.botTimer = undefined;
    const answer = await this.enqueue(async () => {
      const bot = botToAct(this.record);
      return bot ? this.append(bot.seat, 'bot', ok(playBot(this.ledger, bot, this.services.log))) : ok(null);
    });
    if (!answer.ok) this.scheduleBot(RETRY_MS);
  }
}
