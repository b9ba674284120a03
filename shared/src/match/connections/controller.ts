import { ok } from '../../basics/result';
import { noticeOf, type EntryNotice } from '../../engine/log';
import type { Point } from '../../geometry/point';
import type { ChatLine } from '../../protocol/chat';
import type { RoomState } from '../../protocol/room-state';
import type { ShowNotice } from '../../protocol/show';
import { formatPhrase, type Refusal } from '../../text/phrase';
import { coreCatalogue, refuse } from '../../text/phrases';
import type { Answer } from '../life/request-queue';
import { Match } from '../match';
import { teamSeatOf } from '../permissions';
import type { CancelTimer, MatchPorts } from '../ports';
import type { Visitor } from '../record';
import { isHost, seatsOf } from '../seats/keys';
import { identify } from './audience';
import { isOnTeamOf, maySee, teamChatSeats } from './chat-access';
import { Connection, type Socket } from './connection';
import { answerRequest, isRequestType } from './requests';
import { Show } from './show';

/** With more connections than this, the spectator count is sent at most once per `CROWD_UPDATE_MS`. */
const CROWD = 8;
const CROWD_UPDATE_MS = 1000;

/** What the controller needs from its room: broadcasts, which are cheaper than a send to each connection. */
export interface RoomPort {
  sendEntry(entry: EntryNotice): void;
  sendRoomState(state: RoomState): void;
  /** Skips any connection that has a backlog. */
  sendShow(notice: ShowNotice, isFor: (connection: Connection) => boolean): void;
  /** The players who have the match on screen, and so need no alert. */
  setLookers(players: readonly string[]): void;
  /** A busy match has moves to make by itself, and must stay loaded even with nobody connected. */
  setBusy(isBusy: boolean): void;
  /** This copy of the match is stale. The room must close, and its clients must join again. */
  supersede(): void;
}

/** Links connections to one loaded match: passes their requests in, and sends each what it may know. */
export class MatchController {
  readonly show: Show;
  private readonly connections = new Set<Connection>();
  private cancelAudienceUpdate: CancelTimer | null = null;

  private constructor(
    readonly match: Match,
    private readonly room: RoomPort,
  ) {
    this.show = new Show(match, (notice, isFor) => room.sendShow(notice, isFor));
  }

  /** Null if there is no such match. */
  static async open(ports: MatchPorts, code: string, room: RoomPort): Promise<MatchController | null> {
    const match = await Match.load(ports, code, {
      snapshotChanged: () => controller?.sendSnapshot(),
      entryAdded: (entry) => room.sendEntry(noticeOf(entry)),
      said: (line) => controller?.sendLine(line),
      roomChanged: () => controller?.sendRoom(),
      audienceChanged: () => controller?.sendAudience(),
      lookersChanged: () => controller?.sendLookers(),
      turnChanged: () => controller?.sendClock(),
      superseded: () => room.supersede(),
    });
    const controller: MatchController | null = match && new MatchController(match, room);
    controller?.sendRoom();
    return controller;
  }

  identify(options: Parameters<typeof identify>[1]): Visitor {
    return identify(this.match.record, options, this.match.ports.entropy);
  }

  join(visitor: Visitor, socket: Socket): Connection {
    const connection = new Connection(socket, this.match, visitor);
    this.connections.add(connection);
    this.match.arrive(visitor);
    connection.update();
    connection.notify('snapshot', this.match.snapshot());
    this.show.sendCurrentAim(connection);
    return connection;
  }

  leave(connection: Connection): void {
    this.connections.delete(connection);
    this.match.leave(connection.visitor);
    this.sendLookers();
  }

  /** Accepts any message, however malformed, and never rejects. */
  async receive(connection: Connection, type: string, payload: unknown): Promise<void> {
    try {
      const answer = isRequestType(type)
        ? await answerRequest(this, connection, type, payload)
        : refuse('unknown-message');
      if (!answer.ok) this.refuse(connection, type, answer.error);
    } catch (error) {
      this.match.ports.log.error({ err: error, code: this.match.record.code, type }, 'A request failed');
    }
  }

  refuse(connection: Connection, type: string, refusal: Refusal): void {
    this.match.ports.meter.countRefusal(refusal.code);
    const message = formatPhrase(refusal, { ...coreCatalogue, ...this.match.module.catalogue });
    connection.notify('refusal', { request: isRequestType(type) ? type : '', ...refusal, message });
  }

  point(connection: Connection, point: Point): Answer {
    const { record, state } = this.match;
    if (!connection.maySignalAgain('point')) return refuse('too-fast');
    const seat = teamSeatOf(state, seatsOf(record, connection.visitor));
    if (seat === null || teamChatSeats(record, connection.visitor).length === 0) return refuse('no-partner');
    for (const other of this.connections)
      if (isOnTeamOf(record, other.visitor, seat)) other.notify('pointed', { seat, ...point });
    return ok(null);
  }

  private sendLookers(): void {
    this.room.setLookers(this.match.attendance.lookingPlayers);
  }

  private sendSnapshot(): void {
    const snapshot = this.match.snapshot();
    for (const connection of this.connections) connection.notify('snapshot', snapshot);
  }

  /** Throttled, because sending every arrival to everyone is quadratic in the number of spectators. */
  private sendAudience(): void {
    if (this.connections.size <= CROWD) this.sendRoom();
    else this.cancelAudienceUpdate ??= this.match.ports.time.after(CROWD_UPDATE_MS, () => this.sendRoom());
  }

  private sendRoom(): void {
    this.cancelAudienceUpdate?.();
    this.cancelAudienceUpdate = null;
    this.room.sendRoomState(this.match.roomState());
    this.room.setBusy(this.match.isBusy);
    for (const connection of this.connections) connection.update();
  }

  private sendClock(): void {
    this.room.setBusy(this.match.isBusy);
    if (this.match.record.clock) for (const connection of this.connections) connection.updateClock();
  }

  private sendLine(line: ChatLine): void {
    this.show.passOnTaunt(line);
    for (const connection of this.connections) {
      if (maySee(this.match.record, connection.visitor, line)) connection.notify('said', line);
      // The host's list of spectators has the names that they chat under.
      if (isHost(this.match.record, connection.visitor)) connection.update();
    }
  }
}
