import { isEqual, range } from 'es-toolkit';
import { at } from '../../basics/lists';
import { fail, ok } from '../../basics/result';
import type { Seat } from '../../engine/seats';
import type { RoomState } from '../../protocol/room-state';
import type { Attendance } from '../connections/attendance';
import { goneRefusal, rematchRefusal, type Situation } from '../permissions';
import type { CancelTimer, MatchPorts } from '../ports';
import { vacantSeat, type MatchRecord, type Visitor } from '../record';
import { createRematch } from './create';
import type { Answer, RequestQueue } from './request-queue';

/** A player who leaves still counts as present for this long, which is enough to reload the page. */
const GRACE_MS = 8000;

interface MatchView {
  readonly record: MatchRecord;
  readonly ports: MatchPorts;
  readonly attendance: Attendance;
  roomState(): RoomState;
  situationOf(visitor: Visitor): Situation;
}

/** Creates a finished match's rematch once every player who is present has asked. The votes are not stored. */
export class Rematch {
  readonly votes = new Set<Seat>();
  /** The players who have left the match's club. Read only while a rematch is possible. */
  formerMembers: readonly string[] = [];
  private readonly justLeft = new Map<Seat, CancelTimer>();

  constructor(
    private readonly match: MatchView,
    private readonly queue: RequestQueue,
    private readonly save: (record: MatchRecord) => Promise<Answer>,
    private readonly announce: () => void,
  ) {}

  ask(visitor: Visitor): Promise<Answer> {
    return this.queue.add(async () => {
      await this.readFormerMembers();
      const situation = this.match.situationOf(visitor);
      const refusal = rematchRefusal(situation);
      if (refusal) return fail(refusal);
      for (const seat of situation.role.seats) this.votes.add(seat);
      return this.startIfAgreed();
    });
  }

  noteLeaving(seat: Seat): void {
    this.justLeft.get(seat)?.();
    const expire = (): void => {
      this.justLeft.delete(seat);
      if (!this.isOnline(seat)) this.votes.delete(seat);
      void this.queue.add(() => this.readFormerMembers().then(() => this.startIfAgreed()));
    };
    this.justLeft.set(seat, this.match.ports.time.after(GRACE_MS, expire));
  }

  /** Call when someone may have left the match's club, or rejoined it. */
  recheckMembers(): void {
    if (this.club !== null) void this.queue.add(() => this.readFormerMembers().then(() => ok(null)));
  }

  stop(): void {
    for (const cancel of this.justLeft.values()) cancel();
  }

  /** Null unless this is a club's match that is over and has no rematch yet. */
  private get club(): string | null {
    const { club, phase, rematchCode } = this.match.record;
    return club && phase === 'finished' && rematchCode === null ? club.id : null;
  }

  private readonly isOnline = (seat: Seat): boolean =>
    this.match.attendance.isOnline(at(this.match.record.seats, seat));

  private async readFormerMembers(): Promise<void> {
    const { club } = this;
    if (club === null) return;
    const players = await this.match.ports.store.formerMembers(club);
    if (isEqual(players, this.formerMembers)) return;
    this.formerMembers = players;
    this.announce();
  }

  private async startIfAgreed(): Promise<Answer> {
    this.announce();
    const { record, ports } = this.match;
    const present = range(record.seats.length).filter(
      (seat) => this.isOnline(seat) || this.justLeft.has(seat),
    );
    const isAgreed = present.some(this.isOnline) && present.every((seat) => this.votes.has(seat));
    const room = this.match.roomState();
    if (record.rematchCode !== null || !isAgreed || goneRefusal(room)) return ok(null);
    const seats = record.seats.map((occupant, seat) =>
      at(room.seats, seat).gone === '' ? occupant : vacantSeat('human'),
    );
    const code = await createRematch(ports, { ...record, seats }, (seat) => this.votes.has(seat));
    return code.ok ? this.save({ ...record, rematchCode: code.value }) : code;
  }
}
