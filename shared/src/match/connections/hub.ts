import { ok } from '../../basics/result';
import type { EntryNotice } from '../../engine/log';
import type { Point } from '../../geometry/point';
import type { ChatLine } from '../../protocol/chat';
import type { RoomState } from '../../protocol/room-state';
import type { ShowNotice } from '../../protocol/show';
import { word, type Refusal } from '../../text/phrase';
import { coreCatalogue, refuse } from '../../text/phrases';
import { identify } from './audience';
import { isOnTeamOf, maySee, teamChatSeats } from './chat-access';
import { Guest, type Peer } from './guest';
import { isHost, seatsOf } from '../seats/keys';
import { Match } from '../match';
import { teamSeatOf } from '../permissions';
import type { CancelTimer, MatchPorts } from '../ports';
import type { Visitor } from '../record';
import type { Answer } from '../life/request-queue';
import { answerRequest, isRequestType } from './requests';
import { Show } from './show';

/** With more guests than this, the count of spectators goes out at most once in `CROWD_NEWS_MS`. */
const CROWD = 8;
const CROWD_NEWS_MS = 1000;

/** What reaches everyone at a match alike, and so can be sent more cheaply than to each in turn. */
export interface Broadcaster {
  sendEntry(entry: EntryNotice): void;
  sendRoomState(state: RoomState): void;
  /** A guest that is falling behind goes without. */
  sendShow(notice: ShowNotice, isFor: (guest: Guest) => boolean): void;
  /** The players who have the match on screen, and so need no alert. */
  setLookers(players: readonly string[]): void;
  /** A busy match has moves to make by itself, and must stay loaded even with nobody connected. */
  setBusy(isBusy: boolean): void;
  /** This copy of the match is stale. It must be closed, and its guests must join again. */
  supersede(): void;
}

/** Connects guests to one loaded match: it passes their requests in, and tells each what it may know. */
export class Hub {
  readonly show: Show;
  private readonly guests = new Set<Guest>();
  private cancelAudienceNews: CancelTimer | null = null;

  private constructor(
    readonly match: Match,
    private readonly broadcaster: Broadcaster,
  ) {
    this.show = new Show(match, (notice, isFor) => broadcaster.sendShow(notice, isFor));
  }

  /** Null if there is no such match. */
  static async open(ports: MatchPorts, code: string, broadcaster: Broadcaster): Promise<Hub | null> {
    const match = await Match.load(ports, code, {
      started: () => hub?.sendStart(),
      entryAdded: ({ seq, seat, by, events }) => broadcaster.sendEntry({ seq, seat, by, events }),
      said: (line) => hub?.sendLine(line),
      roomChanged: () => hub?.sendRoom(),
      audienceChanged: () => hub?.sendAudience(),
      lookersChanged: () => hub?.sendLookers(),
      playWentOn: () => hub?.sendClock(),
      superseded: () => broadcaster.supersede(),
    });
    const hub: Hub | null = match && new Hub(match, broadcaster);
    hub?.sendRoom();
    return hub;
  }

  identify(options: Parameters<typeof identify>[1]): Visitor {
    return identify(this.match.record, options, this.match.ports.entropy);
  }

  join(visitor: Visitor, peer: Peer): Guest {
    const guest = new Guest(peer, this.match, visitor);
    this.guests.add(guest);
    this.match.arrive(visitor);
    guest.update();
    guest.notify('snapshot', this.match.snapshot());
    this.show.welcome(guest);
    return guest;
  }

  leave(guest: Guest): void {
    this.guests.delete(guest);
    this.match.leave(guest.visitor);
    this.sendLookers();
  }

  /** Takes any message at all, and never rejects. */
  async receive(guest: Guest, type: string, payload: unknown): Promise<void> {
    try {
      const answer = isRequestType(type)
        ? await answerRequest(this, guest, type, payload)
        : refuse('unknown-message');
      if (!answer.ok) this.refuse(guest, type, answer.error);
    } catch (error) {
      this.match.ports.log.error({ err: error, code: this.match.record.code, type }, 'A request failed');
    }
  }

  refuse(guest: Guest, type: string, refusal: Refusal): void {
    this.match.ports.meter.countRefusal(refusal.code);
    const message = word(refusal, { ...coreCatalogue, ...this.match.module.catalogue });
    guest.notify('refusal', { request: isRequestType(type) ? type : '', ...refusal, message });
  }

  point(guest: Guest, place: Point): Answer {
    const { record, state } = this.match;
    if (!guest.maySignalAgain('point')) return refuse('too-fast');
    const seat = teamSeatOf(state, seatsOf(record, guest.visitor));
    if (seat === null || teamChatSeats(record, guest.visitor).length === 0) return refuse('no-partner');
    for (const other of this.guests)
      if (isOnTeamOf(record, other.visitor, seat)) other.notify('pointed', { seat, ...place });
    return ok(null);
  }

  private sendLookers(): void {
    this.broadcaster.setLookers(this.match.attendance.lookingPlayers);
  }

  private sendStart(): void {
    const snapshot = this.match.snapshot();
    for (const guest of this.guests) guest.notify('snapshot', snapshot);
  }

  /** Telling everyone of each arrival would make a crowd cost the square of its size. */
  private sendAudience(): void {
    if (this.guests.size <= CROWD) this.sendRoom();
    else this.cancelAudienceNews ??= this.match.ports.time.after(CROWD_NEWS_MS, () => this.sendRoom());
  }

  private sendRoom(): void {
    this.cancelAudienceNews?.();
    this.cancelAudienceNews = null;
    this.broadcaster.sendRoomState(this.match.roomState());
    this.broadcaster.setBusy(this.match.isBusy);
    for (const guest of this.guests) guest.update();
  }

  private sendClock(): void {
    this.broadcaster.setBusy(this.match.isBusy);
    if (this.match.record.clock) for (const guest of this.guests) guest.updateClock();
  }

  private sendLine(line: ChatLine): void {
    for (const guest of this.guests) {
      if (maySee(this.match.record, guest.visitor, line)) guest.notify('said', line);
      // The host's list of spectators has the names that they chat under.
      if (isHost(this.match.record, guest.visitor)) guest.update();
    }
  }
}
