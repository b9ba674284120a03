import type { Client } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import type { Snapshot } from '@tabletop-tanks/shared/protocol/messages';
import { assignState } from '../../platform/colyseus/assign-state';
import { LiveRoom, LiveRooms, type LiveOptions } from '../../platform/colyseus/live-room';
import { TOPICS } from '../../platform/colyseus/news';
import type { SocketSource } from '../../platform/colyseus/socket-check';
import { PublicList, THUMBNAILS } from '../public-list';
import type { MatchServices } from '../services';

/** A picture this small need not show every move. */
const THUMBNAIL_EVERY_MS = 12_000;

const CardSeat = schema({ kind: 'string', name: 'string' }, 'CardSeat');

/** The fields of `MatchCardView`, which every list of matches has. */
export const MatchCardSchema = schema(
  { code: 'string', game: 'string', phase: 'string', seq: 'number', seats: [CardSeat] },
  'MatchCard',
);

const PublicMatch = MatchCardSchema.extends({ spectators: 'number' }, 'PublicMatch');
export const PublicState = schema({ matches: [PublicMatch] }, 'PublicList');

interface Options extends LiveOptions {
  readonly thumbnails: boolean;
}

/** A game's state has no Schema, so thumbnails are sent as messages. */
export class PublicRoom extends LiveRoom<InstanceType<typeof PublicState>, Options> {
  override state = new PublicState();
  private readonly thumbnails = new Map<string, { seq: number; sentAt: number; snapshot: Snapshot | null }>();

  override onJoin(client: Client<Options>, options: Options & SocketSource): void {
    super.onJoin(client, options);
    if (options.thumbnails)
      for (const [code, { snapshot }] of this.thumbnails) client.send('thumbnail', { code, snapshot });
  }

  async refresh(list: PublicList): Promise<void> {
    this.follow([TOPICS.publicList]);
    const matches = await list.matches();
    const pictured = matches.slice(0, THUMBNAILS).filter(({ phase }) => phase !== 'lobby');
    for (const code of this.thumbnails.keys())
      if (!matches.some((match) => match.code === code)) this.thumbnails.delete(code);
    for (const { code, seq } of pictured) {
      const last = this.thumbnails.get(code);
      if (last && (last.seq === seq || performance.now() - last.sentAt < THUMBNAIL_EVERY_MS)) continue;
      const json = await list.thumbnailOf(code);
      const snapshot = json === null ? null : (JSON.parse(json) as Snapshot);
      this.thumbnails.set(code, { seq, sentAt: performance.now(), snapshot });
      this.sendToAll(
        this.clients.filter(({ userData }) => userData?.thumbnails),
        'thumbnail',
        { code, snapshot },
      );
    }
    assignState(this.state, { matches });
  }
}

export function publicRooms(services: MatchServices): LiveRooms<PublicRoom> {
  const list = new PublicList(services);
  return new LiveRooms(services, {
    name: 'public',
    roomClass: PublicRoom,
    pauseMs: 100,
    async refresh(rooms) {
      for (const room of rooms) await room.refresh(list);
    },
  });
}
