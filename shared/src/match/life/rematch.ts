import { isEqual } from 'es-toolkit';
import { at } from '../../basics/lists';
import { fail, ok } from '../../basics/result';
import type { RoomState } from '../../protocol/room-state';
import type { Attendance } from '../connections/attendance';
import { createRematch } from './create';
import { keyOfPlayer } from '../seats/keys';
import type { Ledger } from './ledger';
import { goneFault, rematchFault, type Situation } from '../permissions';
import type { MatchPorts } from '../ports';
import type { MatchRecord } from '../record';
import { RematchVote } from './rematch-vote';
import type { Answer, RequestQueue } from './request-queue';

interface Surroundings {
  readonly ledger: Ledger;
  readonly attendance: Attendance;
  readonly queue: RequestQueue;
  readonly ports: MatchPorts;
  readonly save: (record: MatchRecord) => Promise<Answer>;
  readonly announce: () => void;
  readonly roomState: () => RoomState;
}

/** Starts a finished match's rematch once it is agreed, unless one of its players has gone. */
export class Rematch {
  readonly vote: RematchVote;
  /** Of the match's club, as last read. They are read only while a rematch could be agreed. */
  formerMemberKeys: readonly string[] = [];

  constructor(private readonly match: Surroundings) {
    const { ledger, attendance, queue, ports } = match;
    this.vote = new RematchVote(
      ports.time,
      ledger.record.seats.length,
      (seat) => attendance.isOnline(at(ledger.record.seats, seat)),
      () => void queue.add(() => this.readFormerMembers().then(() => this.startIfAgreed())),
    );
  }

  ask(situationNow: () => Situation): Promise<Answer> {
    return this.match.queue.add(async () => {
      await this.readFormerMembers();
      const situation = situationNow();
      const fault = rematchFault(situation);
      if (fault) return fail(fault);
      this.vote.ask(situation.role.seats);
      return this.startIfAgreed();
    });
  }

  /** Call when someone may have left the match's club, or come back to it. */
  recheckMembers(): void {
    if (this.club !== null) void this.match.queue.add(() => this.readFormerMembers().then(() => ok(null)));
  }

  /** Null unless this is a club's match that is over and has no rematch yet. */
  private get club(): string | null {
    const { club, phase, rematchCode } = this.match.ledger.record;
    return club && phase === 'finished' && rematchCode === null ? club.id : null;
  }

  private async readFormerMembers(): Promise<void> {
    const { club } = this;
    if (club === null) return;
    const keys = (await this.match.ports.store.formerMembers(club)).map(keyOfPlayer);
    if (isEqual(keys, this.formerMemberKeys)) return;
    this.formerMemberKeys = keys;
    this.match.announce();
  }

  private async startIfAgreed(): Promise<Answer> {
    const { ledger, ports, save, announce, roomState } = this.match;
    announce();
    if (ledger.record.rematchCode !== null || !this.vote.isCarried || goneFault(roomState())) return ok(null);
    const code = await createRematch(ports, ledger.record, (seat) => this.vote.hasAsked(seat));
    return code.ok ? save({ ...ledger.record, rematchCode: code.value }) : code;
  }
}
