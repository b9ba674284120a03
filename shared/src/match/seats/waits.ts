import { range } from 'es-toolkit';
import { at } from '../../basics/lists';
import type { Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import type { SeatState } from '../../protocol/room-state';
import type { Attendance } from '../connections/attendance';
import { changeUnless, type Change, type RequestContext } from '../life/change';
import type { MatchRepository } from '../life/repository';
import { countDownRefusal, isClockOfDays, nudgeRefusal } from '../permissions';
import type { CancelTimer, MatchPorts } from '../ports';
import type { MatchRecord, Wait } from '../record';
import { isHostsSeat } from './keys';

/** The time to answer a nudge, as a share of `absentSeconds`. */
const NUDGE_SHARE = 0.5;

/** Countdowns for people who keep the others waiting. They are stored, so that a reload does not restart them. */
export class Waits {
  private cancelTimer: CancelTimer | undefined;

  constructor(
    private readonly repository: MatchRepository,
    private readonly attendance: Attendance,
    private readonly ports: Pick<MatchPorts, 'time' | 'limits'>,
    private readonly onExpiry: () => void,
  ) {}

  /** Whether `reviewed` would change the stored waits. Waits that an entry has ended are harmless, and do not count. */
  get needsSaving(): boolean {
    const { record } = this.repository;
    const active = this.active(record);
    const stored = record.waits.filter(({ seq }) => seq === record.seq);
    return active.length < stored.length || this.newlyAwaySeats(record, active).length > 0;
  }

  /** Drops the waits that are over, and starts one for each awaited person who is offline while another is online. */
  reviewed(record: MatchRecord): MatchRecord {
    const active = this.active(record);
    const begun = this.newlyAwaySeats(record, active).map((seat) => this.begin(record, seat, 'away'));
    return { ...record, waits: [...active, ...begun] };
  }

  stateOf(seat: Seat): Pick<SeatState, 'absent' | 'nudge' | 'waitSeconds'> {
    const now = this.ports.time.now();
    const waits = this.active(this.repository.record).filter((wait) => wait.seat === seat);
    const nudge = waits.find(({ stage }) => stage !== 'away');
    const end = Math.min(...waits.filter(({ stage }) => stage !== 'nudged').map(({ until }) => until));
    return {
      absent: end <= now,
      nudge: !nudge ? '' : nudge.stage === 'countdown' ? 'countdown' : nudge.until > now ? 'sent' : 'ignored',
      waitSeconds: end > now && end < Infinity ? Math.ceil((end - now) / 1000) : 0,
    };
  }

  nudge(context: RequestContext, { seat }: Requests['nudge']): Change {
    return changeUnless(nudgeRefusal(context, seat), () => this.atStage(context.record, seat, 'nudged'));
  }

  countDown(context: RequestContext, { seat }: Requests['countDown']): Change {
    return changeUnless(countDownRefusal(context, seat), () =>
      this.atStage(context.record, seat, 'countdown'),
    );
  }

  /** Call after every change. */
  setTimer(): void {
    this.stop();
    const active = this.active(this.repository.record);
    if (active.length === 0) return;
    const { time } = this.ports;
    const now = time.now();
    const ends = active.map(({ until }) => until).filter((until) => until > now);
    if (ends.length > 0) this.cancelTimer = time.after(Math.min(...ends) - now, this.onExpiry);
  }

  stop(): void {
    this.cancelTimer?.();
  }

  private atStage(record: MatchRecord, seat: Seat, stage: Wait['stage']): MatchRecord {
    const others = record.waits.filter((wait) => wait.seat !== seat || wait.stage === 'away');
    return { ...record, waits: [...others, this.begin(record, seat, stage)] };
  }

  private begin({ seq, phase, clock }: MatchRecord, seat: Seat, stage: Wait['stage']): Wait {
    const { time, limits } = this.ports;
    const turnSeconds = (clock?.turnMs ?? 0) / 1000;
    const seconds =
      phase === 'lobby' && isClockOfDays(turnSeconds)
        ? turnSeconds
        : limits.absentSeconds * (stage === 'nudged' ? NUDGE_SHARE : 1);
    return { seat, seq, stage, until: time.now() + Math.round(seconds * 1000) };
  }

  private active(record: MatchRecord): Wait[] {
    return record.waits.filter(
      ({ seat, seq, stage }) =>
        seq === record.seq && (stage === 'away' ? this.isAway(record, seat) : this.isAwaited(record, seat)),
    );
  }

  private newlyAwaySeats(record: MatchRecord, active: readonly Wait[]): Seat[] {
    return range(record.seats.length).filter(
      (seat) =>
        this.isAway(record, seat) &&
        !active.some((wait) => wait.seat === seat && wait.stage === 'away') &&
        record.seats.some((other) => this.attendance.isOnline(other)),
    );
  }

  private isAway(record: MatchRecord, seat: Seat): boolean {
    return this.isAwaited(record, seat) && !this.attendance.isOnline(at(record.seats, seat));
  }

  private isAwaited(record: MatchRecord, seat: Seat): boolean {
    const occupant = at(record.seats, seat);
    const { kind, holder, ready } = occupant;
    if (kind !== 'human' || holder === null) return false;
    // A party waits for its host to start it.
    if (record.phase === 'lobby') return !ready || (!!record.options.party && isHostsSeat(record, occupant));
    return record.toAct.includes(seat) && !this.isLeftToClock(record, seat);
  }

  /**
   * With a clock no wait is needed, because the turn times out. The exception is a clock of days, which is too
   * slow for someone who has let a whole turn run out and has never moved.
   */
  private isLeftToClock({ clock }: MatchRecord, seat: Seat): boolean {
    if (!clock) return false;
    const neverCame =
      !clock.isOverrun && at(clock.timeouts, seat) > 0 && !this.repository.hasHolderMoved(seat);
    return !(neverCame && isClockOfDays(clock.turnMs / 1000));
  }
}
