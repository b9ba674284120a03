import { matchMaker, type Client } from '@colyseus/core';
import type { EntryNotice } from '@tabletop-tanks/shared/engine/log';
import type { ChatChange } from '@tabletop-tanks/shared/match/connections/chat';
import type { Connection } from '@tabletop-tanks/shared/match/connections/connection';
import { MatchController } from '@tabletop-tanks/shared/match/connections/controller';
import { isRequestType } from '@tabletop-tanks/shared/match/connections/requests';
import type { ClubAccess, RecordChange } from '@tabletop-tanks/shared/match/record';
import { layoutsOf, packEntry, type Layouts } from '@tabletop-tanks/shared/protocol/packed';
import type { RoomState } from '@tabletop-tanks/shared/protocol/room-state';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { isEqual } from 'es-toolkit';
import { assignState } from '../../platform/colyseus/assign-state';
import { CLOSE_AND_REJOIN, encodeMessage, GuardedRoom } from '../../platform/colyseus/guarded-room';
import { disownListing, relist } from '../../platform/colyseus/internals/listing';
import { deviceSockets } from '../../platform/colyseus/signed-out';
import type { MatchServices } from '../services';
import { withMerges } from '../store/merged-players';
import { admit, release, reservationSchema } from './admission';
import { RoomSchema } from './room-schema';

/** The WebSocket close code for "policy violation". Joining again gives the reason. */
const CLOSE_AS_BARRED = 1008;

/** This process's rooms, by code. */
export const localRooms = new Map<string, MatchRoom>();

/** Called when a socket joins a club's match, with its member if it has one, and without when it leaves. */
export const onClubSocket: ((club: string, socket: object, member?: string) => void)[] = [];

/** The room's metadata, which every node can read. */
export interface Listed {
  readonly spectators: number;
  /** The players who have the match on screen. */
  readonly lookers: readonly string[];
}

interface ClientData {
  readonly connection: Connection;
  readonly wantsPacked: boolean;
  readonly clubKey?: string;
}

/** Carries one match's messages over Colyseus sockets. Its `MatchController` decides what each client is sent. */
export abstract class MatchRoom extends GuardedRoom<RoomSchema, ClientData> {
  protected abstract override readonly services: MatchServices;
  override state = new RoomSchema();
  // Patches go out when something changes, not on a timer.
  override patchRate = 0;
  private controller!: MatchController;
  /** Encoded once for all who join at the same `seq`. */
  private snapshot: { readonly seq: number; readonly bytes: Buffer } | undefined;
  private published: Listed = { spectators: 0, lookers: [] };
  private retirement: Promise<void> | undefined;

  /** Colyseus constructs rooms itself, so their services arrive through a subclass. */
  static using(services: MatchServices): new () => MatchRoom {
    return class extends MatchRoom {
      protected readonly services = services;
    };
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    this.roomId = code;
    const controller = await MatchController.open(this.services, code, {
      sendEntry: (entry) => this.sendEntry(entry),
      sendRoomState: (state) => this.sendRoomState(state),
      sendShow: (notice, isFor) =>
        this.offerToAll(
          this.clients.filter(({ userData }) => userData && isFor(userData.connection)),
          'show',
          notice,
        ),
      setLookers: (lookers) => this.publish({ lookers }),
      setBusy: (isBusy) => {
        // This runs on every move, and Colyseus's setter is slow even when nothing changes.
        if (this.autoDispose === isBusy) this.autoDispose = !isBusy;
      },
      supersede: () => void (this.retirement ??= this.retire()),
    });
    if (!controller) throw new Error('There is no match with this code.');
    this.controller = controller;
    this.listen();
    localRooms.set(code, this);
  }

  override onJoin(client: Client<ClientData>, options: unknown): void {
    const {
      address,
      device,
      clubKey,
      packed: wantsPacked = false,
      ...tokens
    } = reservationSchema.parse(options);
    const visitor = this.controller.identify({ ...tokens, device });
    admit(this.services, this.controller.match, visitor, address);
    if (wantsPacked) client.send('layouts', this.layouts);
    const connection = this.controller.join(visitor, {
      send: (type, notice) => (type === 'snapshot' ? this.sendSnapshot(client) : client.send(type, notice)),
      expel: () => client.leave(CLOSE_AS_BARRED),
    });
    client.userData = { connection, wantsPacked, clubKey };
    this.reportClubSocket(client, visitor.clubAccess && tokens.playerId);
    if (device) deviceSockets.set(client, { client, device, player: tokens.playerId });
  }

  override onLeave(client: Client<ClientData>): void {
    const { userData } = client;
    deviceSockets.delete(client);
    if (!userData) return;
    this.reportClubSocket(client);
    release(userData.connection.visitor);
    this.controller.leave(userData.connection);
  }

  override async onDispose(): Promise<void> {
    if (localRooms.get(this.roomId) === this) localRooms.delete(this.roomId);
    // A room whose match failed to load is disposed of too.
    await (this.controller as MatchController | undefined)?.match.close();
  }

  get epoch(): number {
    return this.controller.match.epoch;
  }

  get clubId(): string | undefined {
    return this.controller.match.record.club?.id;
  }

  /** Makes the clients whose club access has changed join again, so that they are checked again. */
  recheckClubAccess(accessList: ReadonlyMap<string, ClubAccess>, among: ReadonlySet<Client>): void {
    this.controller.match.rematch.recheckMembers();
    for (const client of this.clients) {
      const { clubKey, connection } = client.userData ?? {};
      const isStale = clubKey !== undefined && accessList.get(clubKey) !== connection?.visitor.clubAccess;
      if (isStale && among.has(client)) client.leave(CLOSE_AND_REJOIN);
    }
  }

  /** Returns false if the change could not be stored from here. */
  async revise(change: RecordChange, changeChat?: ChatChange): Promise<boolean> {
    return (await this.controller.match.revise(change, changeChat)).ok;
  }

  /** Call after the player `id` has been merged into `player`. Nobody is disconnected. */
  async applyMerge(id: string, player: string): Promise<void> {
    await this.controller.match.catchUp(
      (record) => withMerges(record, [{ id, player }]),
      (lines) => lines.map((line) => (line.player === id ? { ...line, player } : line)),
    );
  }

  /** Closes this room if it has lost its lease, and otherwise renews its listing. */
  async audit(): Promise<void> {
    if (!(await this.controller.match.audit())) await this.retirement;
    // The room may have been disposed of meanwhile.
    else if (localRooms.get(this.roomId) === this) await relist(this);
  }

  protected onRequest(client: Client<ClientData>, type: string, payload: unknown): void {
    const connection = client.userData?.connection;
    if (!connection) return;
    if (isRequestType(type) && this.isOverRate(client))
      this.controller.refuse(connection, type, phrase('too-fast'));
    else void this.controller.receive(connection, type, payload);
  }

  protected refuse(client: Client<ClientData>, type: string, refusal: Refusal): void {
    const connection = client.userData?.connection;
    if (connection) this.controller.refuse(connection, type, refusal);
  }

  private reportClubSocket(client: Client<ClientData>, member?: string): void {
    const { clubId } = this;
    if (clubId && client.userData?.clubKey)
      for (const listener of onClubSocket) listener(clubId, client, member);
  }

  private publish(news: Partial<Listed>): void {
    const listed = { ...this.published, ...news };
    if (!isEqual(listed, this.published)) void this.setMetadata((this.published = listed));
  }

  private async retire(): Promise<void> {
    // On a single node nobody else can have taken the listing over.
    if (this.services.settings.REDIS_URL) {
      const listed = await matchMaker.getRoomById(this.roomId);
      if ((listed as typeof listed | undefined)?.processId !== matchMaker.processId) disownListing(this);
    }
    await this.disconnect(CLOSE_AND_REJOIN);
  }

  private get layouts(): Layouts {
    return layoutsOf(this.controller.match.module.rules);
  }

  private sendSnapshot(client: Client): void {
    const { record } = this.controller.match;
    // Starting the match and resizing its lobby change the snapshot, but not `seq`.
    const seq = record.header ? record.seq : -record.seats.length;
    if (this.snapshot?.seq !== seq)
      this.snapshot = { seq, bytes: encodeMessage('snapshot', this.controller.match.snapshot()) };
    this.largestSnapshot = Math.max(this.largestSnapshot, this.snapshot.bytes.length);
    client.enqueueRaw(this.snapshot.bytes);
  }

  private sendEntry(entry: EntryNotice): void {
    this.snapshot = undefined;
    const packed: Client<ClientData>[] = [];
    const plain: Client<ClientData>[] = [];
    // `filter` is slow on Colyseus's own kind of array.
    for (const client of this.clients) {
      const { userData } = client;
      if (userData) (userData.wantsPacked ? packed : plain).push(client);
    }
    this.sendToAll(plain, 'entry', entry);
    this.sendToAll(packed, 'packed', packEntry(entry, this.layouts));
  }

  private sendRoomState(state: RoomState): void {
    this.publish({ spectators: state.spectators });
    assignState(this.state, state);
    this.broadcastPatch();
    for (const client of this.clients) this.dropIfBehind(client);
  }
}
