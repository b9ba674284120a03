import { sum, uniq } from 'es-toolkit';
import { at } from '../basics/lists';
import type { Seat } from '../engine/seats';
import { isClockRunning } from './clock';
import type { CancelTimer, MatchPorts } from './ports';
import type { MatchRecord, Visitor } from './record';

/** Who is connected, and who has kept the others waiting by being away on their turn. */
export class Attendance {
  private readonly present = new Set<Visitor>();
  private readonly connectionsByToken = new Map<string | null, number>();
  private readonly waits = new Map<Seat, { readonly cancel: CancelTimer; isOver: boolean }>();

  constructor(
    private readonly ports: Pick<MatchPorts, 'time' | 'limits'>,
    private readonly onAbsence: () => void,
  ) {}

  get visitors(): ReadonlySet<Visitor> {
    return this.present;
  }

  get isWaitingForAnyone(): boolean {
    return this.waits.size > 0;
  }

  add(visitor: Visitor): void {
    this.present.add(visitor);
    this.connectionsByToken.set(visitor.tokenHash, this.connectionsOf(visitor.tokenHash) + 1);
  }

  remove(visitor: Visitor): void {
    if (!this.present.delete(visitor)) return;
    const left = this.connectionsOf(visitor.tokenHash) - 1;
    if (left > 0) this.connectionsByToken.set(visitor.tokenHash, left);
    else this.connectionsByToken.delete(visitor.tokenHash);
  }

  isOnline(tokenHash: string | null): boolean {
    return tokenHash !== null && this.connectionsOf(tokenHash) > 0;
  }

  isAbsent(seat: Seat): boolean {
    return this.waits.get(seat)?.isOver ?? false;
  }

  countSpectators({ seats }: MatchRecord): number {
    const players = uniq(seats.flatMap(({ tokenHash }) => tokenHash ?? []));
    return this.present.size - sum(players.map((tokenHash) => this.connectionsOf(tokenHash)));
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

  connectionsOf(tokenHash: string | null): number {
    return this.connectionsByToken.get(tokenHash) ?? 0;
  }

  private startWait(seat: Seat): void {
    const expire = (): void => {
      wait.isOver = true;
      this.onAbsence();
    };
    const wait = {
      isOver: false,
      cancel: this.ports.time.after(this.ports.limits.absentSeconds * 1000, expire),
    };
    this.waits.set(seat, wait);
  }

  private endWait(seat: Seat): void {
    this.waits.get(seat)?.cancel();
    this.waits.delete(seat);
  }
}
