import { matchMaker, type Client } from '@colyseus/core';
import {
  coreCatalogue,
  layoutsOf,
  packEntry,
  phrase,
  word,
  type ChatLine,
  type Entry,
  type Layouts,
  type Notices,
  type Refusal,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { identify } from '../../../shared/src/match/audience';
import { maySee } from '../../../shared/src/match/chat-access';
import { Match } from '../../../shared/src/match/match';
import type { Services } from '../services';
import { admit, release, reservationSchema } from './admission';
import { GuardedRoom } from './guarded-room';
import { disownListing, relist } from './internals/listing';
import { shrinkStateBuffers } from './internals/state-buffers';
import { Guest } from '../../../shared/src/match/guest';
import { answerRequest, isRequestType } from '../../../shared/src/match/requests';
import { syncTable, TABLE_BUFFER_BYTES, TableState } from './room-schema';

/** The WebSocket close code for "service restart": the client should join again. */
export const CLOSE_AND_REJOIN = 1012;

/** This process's rooms, by code. */
export const localRooms = new Map<string, MatchRoom>();

/** Connects sockets to one Match. */
export abstract class MatchRoom extends GuardedRoom<TableState, Guest> {
  override state = new TableState();
  // Patches go out when something changes, not on a timer.
  override patchRate = 0;
  private match!: Match;
  private retirement: Promise<void> | undefined;

  /** Colyseus constructs rooms itself, so their services arrive through a subclass. */
  static using(services: Services): new () => MatchRoom {
    return class extends MatchRoom {
      protected readonly services = services;
    };
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    this.roomId = code;
    shrinkStateBuffers(this, TABLE_BUFFER_BYTES);
    const match = await Match.load(this.services, code, {
      started: () => this.broadcast('snapshot', this.match.snapshot()),
      entryAdded: (entry) => this.publishEntry(entry),
      said: (line) => this.passOn(line),
      tableChanged: () => this.publishTable(),
      playWentOn: () => this.publishTurn(),
      superseded: () => void (this.retirement ??= this.retire()),
    });
    if (!match) throw new Error('There is no match with this code.');
    this.match = match;
    this.listen();
    localRooms.set(code, this);
    this.publishTable();
  }

  override onJoin(client: Client<Guest>, options: unknown): void {
    const { address, packed = false, ...tokens } = reservationSchema.parse(options);
    const guest = new Guest(client, this.match, identify(this.match.record, tokens), packed);
    admit(this.services, this.match, guest.visitor, address);
    client.userData = guest;
    if (packed) guest.notify('layouts', this.layouts);
    this.match.arrive(guest.visitor);
    guest.notify('snapshot', this.match.snapshot());
  }

  override onLeave(client: Client<Guest>): void {
    if (!client.userData) return;
    release(client.userData.visitor);
    this.match.leave(client.userData.visitor);
  }

  override async onDispose(): Promise<void> {
    if (localRooms.get(this.roomId) === this) localRooms.delete(this.roomId);
    // A room whose match failed to load is disposed of too.
    await (this.match as Match | undefined)?.close();
  }

  get epoch(): number {
    return this.match.epoch;
  }

  /** Lists this room again if it is still the match's own, and closes it if not. */
  async audit(): Promise<void> {
    if (await this.match.audit()) await relist(this);
    else await this.retirement;
  }

  protected onRequest(client: Client<Guest>, type: string, payload: unknown): void {
    const guest = client.userData;
    if (!guest) return;
    if (!isRequestType(type)) return this.sendRefusal(guest, '', phrase('unknown-message'));
    if (this.isOverRate(client)) return this.sendRefusal(guest, type, phrase('too-fast'));
    answerRequest(this.match, guest, type, payload)
      .then((answer) => {
        if (!answer.ok) this.sendRefusal(guest, type, answer.error);
      })
      .catch((error: unknown) =>
        this.services.log.error({ err: error, code: this.roomId, type }, 'A request failed'),
      );
  }

  private async retire(): Promise<void> {
    // On a single node nobody else can have taken the listing over.
    if (this.services.settings.REDIS_URL) {
      const listed = await matchMaker.getRoomById(this.roomId);
      if ((listed as typeof listed | undefined)?.processId !== matchMaker.processId) disownListing(this);
    }
    await this.disconnect(CLOSE_AND_REJOIN);
  }

  private get guests(): Guest[] {
    return this.clients.flatMap(({ userData }) => userData ?? []);
  }

  private get layouts(): Layouts {
    return layoutsOf(games[this.match.record.game].rules);
  }

  private publishEntry({ seq, seat, by, events }: Entry): void {
    const entry: Notices['entry'] = { seq, seat, by, events };
    const asking = (isPacked: boolean): Client<Guest>[] =>
      this.clients.filter(({ userData }) => userData?.wantsPacked === isPacked);
    this.sendToAll(asking(false), 'entry', entry);
    this.sendToAll(asking(true), 'packed', packEntry(entry, this.layouts));
  }

  private publishTable(): void {
    const table = this.match.table();
    if (table.spectators !== this.state.spectators) void this.setMetadata({ spectators: table.spectators });
    syncTable(this.state, table);
    this.broadcastPatch();
    this.autoDispose = !this.match.isBusy;
    for (const guest of this.guests) guest.update();
    for (const client of this.clients) this.dropIfBehind(client);
  }

  private publishTurn(): void {
    this.autoDispose = !this.match.isBusy;
    if (this.match.record.clock) for (const guest of this.guests) guest.updateClock();
  }

  private passOn(line: ChatLine): void {
    for (const guest of this.guests) {
      if (maySee(this.match.record, guest.visitor, line)) guest.notify('said', line);
      if (guest.visitor.isHost) guest.update();
    }
  }

  private sendRefusal(guest: Guest, request: string, refusal: Refusal): void {
    this.services.metrics.refusals.inc({ code: refusal.code });
    const message = word(refusal, { ...coreCatalogue, ...games[this.match.record.game].catalogue });
    guest.notify('refusal', { request, ...refusal, message });
  }
}
