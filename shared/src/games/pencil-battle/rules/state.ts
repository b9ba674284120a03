import * as z from 'zod';
import { endedSchema, leftSchema, outcomeSchema } from '../../../engine/ending';
import { partyOptionSchema, partySchema, scoredSchema } from '../../../engine/party';
import { MAX_SEATS, MAX_TURN_SEATS, seatSchema, sidesSchema } from '../../../engine/seats';
import { handicapsSchema } from '../../../engine/set-up';
import { coordinateSchema, pointSchema } from '../../../geometry/point';
import { pageSchema } from '../maps/page';

export const MAX_TANKS = 20;
export const QUIET_ROUND_LIMIT = 40;
export const MAX_BUNKER_HITS = 5;

const count = z.int().min(0);
const side = z.int().min(0).max(1);
/** The `teams` option, outside a party. */
export const twoSidesSchema = z
  .array(z.int().min(0).max(1, 'must be 0 or 1, since this game has two sides'))
  .max(MAX_TURN_SEATS)
  .readonly();
const force = z.int().min(1).max(MAX_TANKS);
const line = z.array(pointSchema).max(12).readonly();

export const shapeSchema = z.enum(['circle', 'square']);
export type TankShape = z.infer<typeof shapeSchema>;

export const pencilSchema = z.enum(['stub', 'standard', 'long']);
export type Pencil = z.infer<typeof pencilSchema>;

const actionSchema = z.enum(['move', 'shoot']);
export type Action = z.infer<typeof actionSchema>;

export const optionsSchema = z.strictObject({
  map: pageSchema,
  /** The shape of the first side's tanks. */
  shape: shapeSchema,
  /** The number of tanks on each side. Teammates split them. */
  tanks: z.tuple([force, force]).readonly(),
  /** Whether one tank acts in a turn, or all of them. */
  pace: z.enum(['one', 'all']),
  goal: z.enum(['tanks', 'bunker']),
  /** The side that can shoot but not move, if any. */
  defender: side.nullable(),
  shotsCrossMountains: z.boolean(),
  /** The side that flicks first, or null for a coin toss. Ignored if there is a defender. */
  first: side.nullable(),
  /** How many hits destroy a bunker. The default is 1. */
  bunkerHits: z.int().min(1).max(MAX_BUNKER_HITS).optional(),
  /** After this many rounds in a row with no loss, the match is decided on points. The default is 40. */
  quietRounds: z.int().min(3).max(QUIET_ROUND_LIMIT).optional(),
  party: partyOptionSchema.optional(),
  /** In a party, the radius of the circle that tanks cannot leave. */
  arena: z.number().min(40).max(108).optional(),
  teams: sidesSchema.optional(),
  handicaps: handicapsSchema(z.strictObject({ tanks: force }).partial()).optional(),
});
export type Options = Readonly<z.infer<typeof optionsSchema>>;

const tankSchema = z.object({ seat: seatSchema, at: pointSchema, alive: z.boolean() });

const callSchema = z.object({
  /** A tank's index, or the enemy bunker. */
  target: z.union([count, z.literal('bunker')]),
  verdict: z.enum(['miss', 'nick', 'kill']),
  depth: coordinateSchema,
  /** The point of the line that is deepest inside the target, or nearest to it. */
  at: pointSchema,
});
export type Call = Readonly<z.infer<typeof callSchema>>;

const strokeShape = {
  seat: seatSchema,
  action: actionSchema,
  /** The line up to any bounce. Only this part moves a tank or hits a target. */
  line: line.refine((points) => points.length >= 2, 'must have two points or more'),
  /** The marks that the pencil left after a bounce, which are only for show. Empty if it did not bounce. */
  skipped: line,
};
const markSchema = z.object({
  ...strokeShape,
  calls: z
    .array(callSchema)
    .max(MAX_TURN_SEATS * MAX_TANKS + 1)
    .readonly(),
});
export type Mark = Readonly<z.infer<typeof markSchema>>;

const phase = z.enum(['placing', 'fighting']);

export const stateSchema = z.object({
  options: optionsSchema,
  pencils: z.array(pencilSchema).min(2).max(MAX_SEATS).readonly(),
  sides: sidesSchema.optional(),
  party: partySchema.optional(),
  /** With teams, the seats that have resigned or forfeited. */
  gone: z.array(seatSchema).max(MAX_SEATS).readonly().optional(),
  /** The hits that each side's bunker has taken. Present only if `bunkerHits` is more than 1. */
  damage: z.array(count.max(MAX_BUNKER_HITS)).length(2).readonly().optional(),
  /** Dead tanks stay in the list, so that indexes never change. */
  tanks: z
    .array(tankSchema)
    .max(MAX_TURN_SEATS * MAX_TANKS)
    .readonly(),
  /** The side whose bunker has been destroyed. */
  ruin: side.nullable(),
  marks: z.array(markSchema).readonly(),
  /** The points that tanks have moved away from, kept only for drawing. */
  vacated: z.array(z.object({ seat: seatSchema, at: pointSchema })).readonly(),
  phase,
  turn: count,
  /** Unused in a party, where every seat acts at once. */
  active: seatSchema,
  acted: z
    .array(count)
    .max(MAX_TURN_SEATS * MAX_TANKS)
    .readonly(),
  /** The tank that gets an extra flick because it nicked a target. */
  again: count.nullable(),
  /** Turns completed since a tank was last lost. `hasLoss` says whether one was lost in the current turn. */
  quietTurns: count,
  hasLoss: z.boolean(),
  outcome: outcomeSchema.nullable(),
});
export type State = Readonly<z.infer<typeof stateSchema>>;

const flickSchema = z.strictObject({
  type: actionSchema,
  tank: count,
  /** In degrees, clockwise from east. */
  direction: z.number().min(-360).max(360),
  power: z.number().min(0).max(1),
});
export type Flick = Readonly<z.infer<typeof flickSchema>>;

const placement = z.array(pointSchema).max(MAX_TANKS).readonly();

export const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), tanks: placement }),
  flickSchema,
]);
export type Intent = Readonly<z.infer<typeof intentSchema>>;

const obstacleSchema = z.enum(['tank', 'bunker', 'mountain', 'edge']);
export type Obstacle = z.infer<typeof obstacleSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('placed'), seat: seatSchema, tanks: placement }),
  z.object({ type: z.literal('flicked'), tank: count, ...strokeShape }),
  z.object({ type: z.literal('moved'), tank: count, to: pointSchema, met: obstacleSchema.nullable() }),
  z.object({ type: z.literal('drowned'), tank: count, at: pointSchema }),
  callSchema.extend({ type: z.literal('judged') }),
  z.object({ type: z.literal('again'), tank: count }),
  z.object({ type: z.literal('turn'), seat: seatSchema, phase, quietTurns: count }),
  /** An enemy's shot crossed the place that this tank had just left. */
  z.object({ type: z.literal('dodged'), tank: count, at: pointSchema }),
  z.object({ type: z.literal('revived'), tank: count, at: pointSchema }),
  scoredSchema,
  leftSchema,
  endedSchema,
]);
export type Event = Readonly<z.infer<typeof eventSchema>>;

export interface Types {
  readonly options: Options;
  readonly loadout: Pencil;
  readonly state: State;
  readonly intent: Intent;
  readonly event: Event;
}
