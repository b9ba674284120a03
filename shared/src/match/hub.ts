import type { EntryNotice } from '../engine/log';
import type { ChatLine } from '../protocol/chat';
import type { Notices } from '../protocol/messages';
import type { RoomState } from '../protocol/room-state';
import { word, type Refusal } from '../text/phrase';
import { coreCatalogue, refuse } from '../text/phrases';
import { identify } from './audience';
import { isOnTeamOf, maySee } from './chat-access';
import { Guest, type Peer } from './guest';
import { isHost } from './keys';
import { Match } from './match';
import type { CancelTimer, MatchPorts } from './ports';
import type { Visitor } from './record';
import { answerRequest, isRequestType } from './requests';

/** With more guests than this, the count of spectators goes out at most once in `CROWD_NEWS_MS`. */
const CROWD = 8;
const CROWD_NEWS_MS = 1000;

/** What reaches everyone at a match alike, and so can be sent more cheaply than to each in turn. */
export interface Broadcaster {
  sendEntry(entry: EntryNotice): void;
  sendRoomState(state: RoomState): void;
  /** The players who have the match on screen, and so need no alert. */
  setLookers(players: readonly string[]): void;
  /** A busy match has moves to make by itself, and must stay loaded even with nobody connected. */
  setBusy(isBusy: boolean): void;
  /** This copy of the match is stale. It must be closed, and its guests must join again. */
  supersede(): void;
}

/** Connects guests to one loaded match: it passes their requests in, and tells each what it may know. */
export class Hub {
  private readonly guests = new Set<Guest>();
  private cancelAudienceNews: CancelTimer | null = null;

  private constructor(
    readonly match: Match,
    private readonly broadcaster: Broadcaster,
  ) {}

  /** Null if there is no such match. */
  static async open(ports: MatchPorts, code: string, broadcaster: Broadcaster): Promise<Hub | null> {
    const match = await Match.load(ports, code, {
      started: () => hub?.sendStart(),
      entryAdded: ({ seq, seat, by, events }) => broadcaster.sendEntry({ seq, seat, by, events }),
      said: (line) => hub?.sendLine(line),
      pointed: (seat, place) => hub?.sendPointing({ seat, ...place }),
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
        ? await answerRequest(this.match, guest, type, payload)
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

  private sendPointing(notice: Notices['pointed']): void {
    for (const guest of this.guests)
      if (isOnTeamOf(this.match.record, guest.visitor, notice.seat)) guest.notify('pointed', notice);
  }

  private sendLine(line: ChatLine): void {
    for (const guest of this.guests) {
      if (maySee(this.match.record, guest.visitor, line)) guest.notify('said', line);
      // The host's list of spectators has the names that they chat under.
      if (isHost(this.match.record, guest.visitor)) guest.update();
    }
  }
}
