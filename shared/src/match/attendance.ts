import { at, type Seat } from '@tabletop-tanks/shared';
import type { MatchRecord, Visitor } from './record';
import type { Absences } from './seating';
import { isClockRunning } from './clock';

/** Who is connected, and who has kept the table waiting by being away on their turn. */
export class Attendance implements Absences {
  readonly visitors = new Set<Visitor>();
  private readonly waits = new Map<Seat, { timer: NodeJS.Timeout; isOver: boolean }>();

  constructor(
    readonly graceSeconds: number,
    private readonly onAbsence: () => void,
  ) {}

  isOnline(tokenHash: string | null): boolean {
    if (tokenHash === null) return false;
    for (const visitor of this.visitors) if (visitor.tokenHash === tokenHash) return true;
    return false;
  }

  isAbsent(seat: Seat): boolean {
    return this.waits.get(seat)?.isOver ?? false;
  }

  get isWaitingForAnyone(): boolean {
    return this.waits.size > 0;
  }

  /** Starts the wait for each person who is offline on their turn, and ends every other wait. */
  review(record: MatchRecord): void {
    const { toAct, seats } = record;
    // A running clock deals with an absent player by itself.
    const awaited = (isClockRunning(record) ? [] : toAct).filter((seat) => {
      const { kind, tokenHash } = at(seats, seat);
      return kind === 'human' && tokenHash !== null && !this.isOnline(tokenHash);
    });
    for (const seat of this.waits.keys()) if (!awaited.includes(seat)) this.endWait(seat);
    for (const seat of awaited) if (!this.waits.has(seat)) this.startWait(seat);
  }

  stop(): void {
    for (const seat of this.waits.keys()) this.endWait(seat);
  }

  private startWait(seat: Seat): void {
    const expire = (): void => {
      wait.isOver = true;
      this.onAbsence();
    };
    const wait = { isOver: false, timer: setTimeout(expire, this.graceSeconds * 1000) };
    this.waits.set(seat, wait);
  }

  private endWait(seat: Seat): void {
    clearTimeout(this.waits.get(seat)?.timer);
    this.waits.delete(seat);
  }
}
