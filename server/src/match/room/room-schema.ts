import { schema, type DefinitionType, type SchemaType } from '@colyseus/schema';
import type { RoomState, SeatState } from '@tabletop-tanks/shared/protocol/room-state';

const SeatSchema = schema(
  {
    kind: 'string',
    name: 'string',
    ready: 'boolean',
    online: 'boolean',
    absent: 'boolean',
    wantsRematch: 'boolean',
    offersDraw: 'boolean',
    offersPause: 'boolean',
    timeouts: 'uint8',
    wins: 'uint32',
    waitSeconds: 'uint32',
    nudge: 'string',
    challenge: 'string',
    reserved: 'boolean',
    gone: 'string',
    ruled: 'string',
    uncounted: 'boolean',
    ordered: 'boolean',
    doodle: 'string',
    doodleCleared: 'boolean',
    host: 'boolean',
  } satisfies Record<keyof SeatState, DefinitionType>,
  'Seat',
);

export const RoomSchema = schema(
  {
    phase: 'string',
    seats: [SeatSchema],
    spectators: 'uint32',
    public: 'boolean',
    open: 'boolean',
    closedToSpectators: 'boolean',
    hints: 'boolean',
    resumed: 'boolean',
    turnSeconds: 'uint32',
    paused: 'boolean',
    seed: 'string',
    rematchCode: 'string',
    aids: 'boolean',
    liveAim: 'boolean',
    commentator: 'string',
    membersOnly: 'boolean',
    inEvent: 'boolean',
    ruling: 'string',
    party: 'boolean',
  } satisfies Record<keyof RoomState, DefinitionType>,
  'Table',
);
export type RoomSchema = SchemaType<typeof RoomSchema>;
