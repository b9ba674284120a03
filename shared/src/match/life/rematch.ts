import { isEqual } from 'es-toolkit';
import { at } from '../../basics/lists';
import { fail, ok } from '../../basics/result';
import type { RoomState } from '../../protocol/room-state';
import type { Attendance } from '../connections/attendance';
import { createRematch } from './create';
import { keyOfPlayer } from '../seats/keys';
import type { MatchRepository } from './repository';
import { goneRefusal, rematchRefusal, type Situation } from '../permissions';
import type { MatchPorts } from '../ports';
import type { MatchRecord } from '../record';
import { RematchVote } from './rematch-vote';
import type { Answer, RequestQueue } from './request-queue';

interface Surroundings {
  readonly repository: MatchRepository;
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
    const { repository, attendance, queue, ports } = match;
    this.vote = new RematchVote(
      ports.time,
      repository.record.seats.length,
      (seat) => attendance.isOnline(at(repository.record.seats, seat)),
      () => void queue.add(() => this.readFormerMembers().then(() => this.startIfAgreed())),
    );
  }

  ask(situationNow: () => Situation): Promise<Answer> {
    return this.match.queue.add(async () => {
      await this.readFormerMembers();
      const situation = situationNow();
      const refusal = rematchRefusal(situation);
      if (refusal) return fail(refusal);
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
    const { club, phase, rematchCode } = this.match.repository.record;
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
    const { repository, ports, save, announce, roomState } = this.match;
    announce();
    if (repository.record.rematchCode !== null || !this.vote.isCarried || goneRefusal(roomState()))
      return ok(null);
    const code = await createRematch(ports, repository.record, (seat) => this.vote.hasAsked(seat));
    return code.ok ? save({ ...repository.record, rematchCode: code.value }) : code;
  }
}
