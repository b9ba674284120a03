import * as z from 'zod';
import { endedSchema, leftSchema, outcomeSchema } from '../../../engine/ending';
import { partyOptionSchema, partySchema, scoredSchema } from '../../../engine/party';
import { firstSeatSchema, MAX_SEATS, seatSchema, sidesSchema } from '../../../engine/seats';
import { handicapsSchema } from '../../../engine/set-up';
import { coordinateSchema } from '../../../geometry/point';
import { tableSchema } from '../maps/table';
import { BUDGET, designSchema, MAX_TANKS, type Army } from './army';
import { CLASSES } from './design';

export const MAX_PIECES = 8;
export const MAX_ROUNDS = 50;
export const ROCKETS = 2;

const count = z.int().min(0);
const hitPoints = count.max(CLASSES['super-heavy'].hitPoints);
const round = count.max(MAX_ROUNDS);
const dice = z.array(z.int().min(1).max(6)).max(100).readonly();

const budget = z.int().min(BUDGET.min).max(BUDGET.max);

export const optionsSchema = z.strictObject({
  map: tableSchema,
  budget,
  rounds: z.int().min(1).max(MAX_ROUNDS),
  first: firstSeatSchema(),
  /** A Super Heavy's second weapon has the full Damage (`same`, the default) or takes a third of its points (`shared`). */
  secondWeapon: z.enum(['same', 'shared']).optional(),
  /** If true, a match that reaches the round limit with no score is a draw. */
  mustScore: z.boolean().optional(),
  /** If true, a side that leads loses points for a turn in which it retreats without attacking. */
  noRunning: z.boolean().optional(),
  /** With `ground`, holding the objectives in the middle of the table also scores. */
  goal: z.enum(['tanks', 'ground']).optional(),
  /** If true, holding the middle of the table also scores. The goal `ground` includes that. */
  hill: z.boolean().optional(),
  /** If true, all seats place their tanks at once, by sealed orders. */
  placeTogether: z.boolean().optional(),
  party: partyOptionSchema.optional(),
  /** In a party, the radius of the round table. */
  arena: z.number().min(8).max(18).optional(),
  teams: sidesSchema.optional(),
  handicaps: handicapsSchema(z.strictObject({ budget }).partial()).optional(),
});
export type Options = Readonly<z.infer<typeof optionsSchema>>;

/** A point and a `heading`, in degrees clockwise from east. */
const poseSchema = z.strictObject({
  x: coordinateSchema,
  y: coordinateSchema,
  heading: z.number().min(-360).max(360),
});
export type Pose = Readonly<z.infer<typeof poseSchema>>;

const pieceSchema = z.strictObject({
  steer: z.enum(['straight', 'left', 'right']),
  length: coordinateSchema.positive(),
  reverse: z.boolean().optional(),
});
export type Piece = Readonly<z.infer<typeof pieceSchema>>;

const path = z.array(pieceSchema).min(1).max(MAX_PIECES).readonly();
const poses = z.array(poseSchema).max(MAX_TANKS).readonly();

const weaponSchema = z.enum(['gun', 'close']);
export type Weapon = z.infer<typeof weaponSchema>;

const tankSchema = z.object({
  seat: seatSchema,
  design: designSchema,
  status: z.enum(['reserve', 'alive', 'wreck', 'withdrawn']),
  pose: poseSchema,
  hitPoints,
  rockets: count.max(ROCKETS),
  inSmoke: z.boolean(),
  disabled: z.boolean(),
  // The remaining fields record what the tank has done this turn.
  moved: z.boolean(),
  shots: count,
  hasStruck: z.boolean(),
  /** True if the tank moved after attacking, which ends its attacks for the turn. */
  spent: z.boolean(),
});
export type Tank = Readonly<z.infer<typeof tankSchema>>;

const aimedSchema = z.object({
  type: z.literal('aimed'),
  tank: count,
  target: count,
  weapon: z.enum(['gun', 'close', 'emp']),
  roll: z.int().min(1).max(6),
  /** The lowest roll that hits, allowing for smoke. */
  needed: count.max(6),
  hit: z.boolean(),
  rocketSpent: z.boolean(),
});
export type Aimed = Readonly<z.infer<typeof aimedSchema>>;

const struckSchema = z.object({
  type: z.literal('struck'),
  tank: count,
  victim: count,
  cause: z.enum(['gun', 'close', 'emp', 'blast']),
  damage: dice,
  armor: dice,
  shields: z
    .array(z.object({ projector: count, dice }))
    .max(MAX_SEATS * MAX_TANKS)
    .readonly(),
  result: count,
  /** The victim's hit points after the hit. `score` is the attacker's new score. */
  hitPoints,
  score: z.number(),
});
export type Struck = Readonly<z.infer<typeof struckSchema>>;

const phase = z.enum(['placing', 'fighting']);

export const stateSchema = z.object({
  options: optionsSchema,
  /** Wrecks stay in the list, so that indexes never change. */
  tanks: z
    .array(tankSchema)
    .max(MAX_SEATS * MAX_TANKS)
    .readonly(),
  scores: z.array(z.number()).max(MAX_SEATS).readonly(),
  sides: sidesSchema.optional(),
  /** A party keeps its round and its points here. Its `scores`, `first`, `active`, `round` and `turn` never change. */
  party: partySchema.optional(),
  phase,
  first: seatSchema,
  active: seatSchema,
  round,
  turn: count,
  /** With `noRunning`: the active seat's distance from the enemy at the start of its turn. */
  startingGap: z.number().optional(),
  /** The rolls of the latest attack, kept so that the dice tray can show them. */
  tray: z.array(z.discriminatedUnion('type', [aimedSchema, struckSchema])).readonly(),
  outcome: outcomeSchema.nullable(),
});
export type State = Readonly<z.infer<typeof stateSchema>>;

const attackSchema = z.strictObject({
  type: z.literal('attack'),
  tank: count,
  target: count,
  /** Defaults to the gun, if the tank has one. */
  weapon: weaponSchema.optional(),
  rocket: z.boolean().optional(),
});
export type Attack = Readonly<z.infer<typeof attackSchema>>;

/** A party's only intent. With no path the tank stands still, and with no target it attacks the nearest enemy in reach. */
const orderSchema = z.strictObject({
  type: z.literal('order'),
  path: path.optional(),
  target: count.optional(),
});
export type PartyOrder = Readonly<z.infer<typeof orderSchema>>;

export const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), tanks: poses }),
  z.strictObject({ type: z.literal('move'), tank: count, path }),
  attackSchema,
  z.strictObject({ type: z.literal('smoke'), tank: count }),
  z.strictObject({ type: z.literal('end-turn') }),
  orderSchema,
]);
export type Intent = Readonly<z.infer<typeof intentSchema>>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('placed'), seat: seatSchema, tanks: poses }),
  z.object({
    type: z.literal('moved'),
    tank: count,
    path,
    /** The turning radius: a sixth of the tank's Move. */
    radius: z.number().min(0.3).max(2),
    to: poseSchema,
    spent: z.boolean(),
  }),
  z.object({ type: z.literal('smoked'), tank: count }),
  z.object({ type: z.literal('pulsed'), tank: count }),
  aimedSchema,
  struckSchema,
  z.object({ type: z.literal('destroyed'), tank: count }),
  z.object({ type: z.literal('disabled'), tank: count }),
  z.object({ type: z.literal('turn'), seat: seatSchema, round, phase }),
  z.object({ type: z.literal('held'), seat: seatSchema, place: count, points: count }),
  z.object({ type: z.literal('fled'), seat: seatSchema, points: z.number() }),
  z.object({ type: z.literal('measured'), gap: z.number() }),
  /** In a party, the tank ran into another after this share of its path. */
  z.object({ type: z.literal('bumped'), tank: count, share: z.number().min(0).max(1) }),
  z.object({ type: z.literal('revived'), tank: count, to: poseSchema }),
  scoredSchema,
  leftSchema,
  endedSchema,
]);
export type Event = Readonly<z.infer<typeof eventSchema>>;

export interface Types {
  readonly options: Options;
  readonly loadout: Army;
  readonly state: State;
  readonly intent: Intent;
  readonly event: Event;
}
