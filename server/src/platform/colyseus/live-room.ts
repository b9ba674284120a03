// A live room mirrors part of the database in Colyseus state, so that pages update without polling. Each node creates its own
// room per key, such as a player's id, when a client first joins it there.
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker, type Client } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { newCode } from '@tabletop-tanks/shared/match/secrets';
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { chunk, noop } from 'es-toolkit';
import type { Request } from 'express';
import type { SignedInPlayer } from '../db/devices';
import { publicReservation, socketSourceOf } from '../http/socket-addresses';
import type { Platform } from '../services';
import { CLOSE_AND_REJOIN, GuardedRoom } from './guarded-room';
import { subscribe } from './news';
import { deviceSockets } from './signed-out';
import type { SocketSource } from './socket-check';
import { pastLimitError, SocketCount } from './socket-count';

const ROOM_ID_LENGTH = 16;
const ROOMS_PER_REFRESH = 250;

/** The options of a seat reservation. If `player` is set, signing that device out closes the socket. */
export interface LiveOptions {
  readonly player?: Pick<SignedInPlayer, 'id' | 'device'>;
}

export abstract class LiveRoom<
  State extends Schema = Schema,
  Options extends LiveOptions = LiveOptions,
> extends GuardedRoom<State, Options> {
  // Turn off Colyseus's patch timer. A patch is sent after each refresh instead.
  override patchRate = 0;
  key = '';
  private registry!: LiveRooms;
  private readonly subscriptions = new Map<string, () => void>();
  private readonly versions = new Map<string, string>();

  protected get services(): Platform {
    return this.registry.platform;
  }

  override onCreate({ key, registry }: { key: string; registry: () => LiveRooms }): void {
    this.key = key;
    this.registry = registry();
    this.roomId = newCode(this.services.entropy, ROOM_ID_LENGTH);
    this.listen();
  }

  override onJoin(client: Client<Options>, options: Options & SocketSource): void {
    const { player, address } = options;
    const refusal = this.registry.sockets.refusalFor(this.services, address);
    if (refusal) throw pastLimitError(this.services, refusal);
    this.registry.sockets.add(client, address);
    client.userData = options;
    if (player) deviceSockets.set(client, { client, device: player.device, player: player.id });
    // Refresh to check access again, since it may have been revoked after the seat was reserved.
    this.registry.refreshSoon(this);
  }

  override onLeave(client: Client<Options>): void {
    this.registry.sockets.remove(client);
    deviceSockets.delete(client);
  }

  override onDispose(): void {
    this.registry.forget(this);
    this.follow([]);
  }

  /** Subscribes to exactly these topics. An announcement on any of them refreshes the room. */
  follow(topics: readonly string[]): void {
    const wanted = this.registry.has(this) ? topics : [];
    for (const [topic, unsubscribe] of this.subscriptions)
      if (!wanted.includes(topic) && this.subscriptions.delete(topic)) unsubscribe();
    for (const topic of wanted)
      if (!this.subscriptions.has(topic))
        this.subscriptions.set(
          topic,
          subscribe(topic, () => this.registry.refreshSoon(this)),
        );
  }

  /** Runs `read` only if `version` differs from that of this part's last read. Fetch the version before the data. */
  async ifChanged(part: string, version: string, read: () => unknown): Promise<void> {
    if (this.versions.get(part) === version) return;
    await read();
    this.versions.set(part, version);
  }

  /** Makes the next refresh read this part, whatever its version. */
  invalidate(part: string): void {
    this.versions.delete(part);
  }

  /** Closes the matching sockets. Their pages try to rejoin, and learn the reason from the join route's refusal. */
  closeWhere(isBarred: (options: Options) => boolean): void {
    for (const client of [...this.clients])
      if (client.userData && isBarred(client.userData)) client.leave(CLOSE_AND_REJOIN);
  }

  sendPatch(): void {
    this.broadcastPatch();
    for (const client of this.clients) this.dropIfBehind(client);
  }

  protected onRequest(client: Client<Options>, type: string): void {
    if (type === 'ping') client.send('pong');
    else this.refuse(client, type, phrase('unknown-message'));
  }

  protected refuse(client: Client<Options>, request: string, refusal: Refusal): void {
    client.send('refusal', { request, ...refusal });
  }
}

interface RoomKind<Room> {
  readonly name: string;
  readonly roomClass: new () => Room;
  /** Updates the rooms' states. Runs after each announcement and on every sweep, so it must be cheap if nothing changed. */
  refresh(rooms: readonly Room[]): Promise<void>;
  /** The minimum time between refreshes. Announcements during it are batched into the next refresh. */
  readonly pauseMs: number;
}

/** This node's live rooms of one kind. They are refreshed in batches, so that they can share queries. */
export class LiveRooms<Room extends LiveRoom = LiveRoom> {
  readonly sockets = new SocketCount();
  private readonly rooms = new Map<string, Room>();
  private readonly creating = new Map<string, Promise<Room>>();
  private readonly stale = new Set<Room>();
  private lastRefresh: Promise<unknown> = Promise.resolve();
  private nextRefresh: Promise<void> | undefined;

  constructor(
    readonly platform: Platform,
    readonly kind: RoomKind<Room>,
  ) {}

  /** Reserves a seat in the key's room, and refreshes the room. The caller must already have checked access. */
  async reserveSeat(request: Request, key: string, options: LiveOptions | object): Promise<SeatReservation> {
    const room = this.rooms.get(key) ?? (await this.create(key));
    // The reservation keeps the room from being disposed of during the refresh.
    const seat = await matchMaker.reserveSeatFor(room.listing, { ...options, ...socketSourceOf(request) });
    await this.refresh([room]);
    return publicReservation(seat, request, this.platform.settings);
  }

  /** Refreshes every room, to pick up lost announcements and changes made from the command line. */
  sweep(): Promise<void> {
    return this.refresh(this.rooms.values());
  }

  has(room: Room): boolean {
    return this.rooms.get(room.key) === room;
  }

  forget(room: Room): void {
    if (this.has(room)) this.rooms.delete(room.key);
  }

  refreshSoon(room: Room): void {
    // The failure is logged, and the next sweep tries again.
    this.refresh([room]).catch(noop);
  }

  private create(key: string): Promise<Room> {
    const create = async (): Promise<Room> => {
      // Colyseus clones a room's options, so wrap the registry in a function to pass it by reference.
      const { roomId } = await matchMaker.createRoom(this.kind.name, { key, registry: () => this });
      const room = matchMaker.getLocalRoomById(roomId);
      if (!(room instanceof this.kind.roomClass)) throw new Error(`Room ${roomId} was closed as it opened`);
      this.rooms.set(key, room);
      return room;
    };
    const room = this.creating.get(key) ?? create().finally(() => this.creating.delete(key));
    this.creating.set(key, room);
    return room;
  }

  /** Queues the rooms for the next refresh, and settles when that refresh ends. */
  private refresh(rooms: Iterable<Room>): Promise<void> {
    for (const room of rooms) this.stale.add(room);
    if (this.nextRefresh) return this.nextRefresh;
    const refresh = (this.nextRefresh = this.lastRefresh.then(() => this.refreshStale()));
    this.lastRefresh = refresh
      .catch((error: unknown) =>
        this.platform.log.error({ err: error, room: this.kind.name }, 'Rooms were not refreshed'),
      )
      .then(() => delay(this.kind.pauseMs));
    return refresh;
  }

  private async refreshStale(): Promise<void> {
    const rooms = [...this.stale].filter((room) => this.has(room));
    this.stale.clear();
    this.nextRefresh = undefined;
    for (const batch of chunk(rooms, ROOMS_PER_REFRESH))
      await this.kind.refresh(batch).finally(() => batch.forEach((room) => room.sendPatch()));
  }
}
