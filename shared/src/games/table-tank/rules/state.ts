import * as z from 'zod';
import { endedSchema, leftSchema, outcomeSchema } from '../../../engine/ending';
import { partyOptionSchema, partySchema, scoredSchema } from '../../../engine/party';
import { firstSeatSchema, MAX_SEATS, seatSchema, sidesSchema } from '../../../engine/seats';
import { handicapsSchema } from '../../../engine/set-up';
import { cellSchema, directionSchema, MAX_SIDE, MIN_SIDE } from './grid';

export const MAX_LEVEL = 4;
export const QUIET_ROUND_LIMIT = 40;
export const DIE_SIZES = [3, 4, 6] as const;
export const MAX_REVIVALS = 9;
export const MAX_NPCS = 200;
export const MAX_CRATES = 2;
const MAX_BOOST_ROUNDS = 20;

const count = z.int().min(0);
const level = z.int().min(1).max(MAX_LEVEL);
const die = z.literal(DIE_SIZES);
const roll = count.max(Math.max(...DIE_SIZES));
/** The steps to drive: the roll, plus one if the tank starts on ice. */
const steps = count.max(Math.max(...DIE_SIZES) + 1);
const revivals = count.max(MAX_REVIVALS);
const boostRounds = count.max(MAX_BOOST_ROUNDS);
const route = z.array(directionSchema).max(16).readonly();

export const optionsSchema = z.strictObject({
  /** The text of a map file. A request may give the id of a built-in map instead. */
  map: z.string().max(16_384),
  die,
  revivals,
  mayEndOnStart: z.boolean(),
  first: firstSeatSchema(),
  /** Every tank gains a level each time this many rounds pass with no kill. Off if 0 or absent. */
  boostRounds: boostRounds.optional(),
  /** The level at which tanks start and are revived. The default is 1. */
  level: level.optional(),
  /** If true, supply crates drop, each worth a level. */
  crates: z.boolean().optional(),
  goal: z.enum(['tanks', 'headquarters']).optional(),
  teams: sidesSchema.optional(),
  handicaps: handicapsSchema(z.strictObject({ revivals, level, allRisks: z.boolean() }).partial()).optional(),
  party: partyOptionSchema.optional(),
});
export type Options = Readonly<z.infer<typeof optionsSchema>>;

const baseSchema = z.object({ cell: cellSchema, facing: directionSchema });
export type Base = Readonly<z.infer<typeof baseSchema>>;

const npcSchema = baseSchema.extend({ level });
export type Npc = Readonly<z.infer<typeof npcSchema>>;

/** `seat` is the first seat of the side that owns the headquarters. */
const headquartersSchema = z.object({ seat: seatSchema, cell: cellSchema });
export type Headquarters = Readonly<z.infer<typeof headquartersSchema>>;

const playerSchema = z.object({
  /** Null while the tank waits to be revived, and once it is out. */
  cell: cellSchema.nullable(),
  facing: directionSchema,
  level,
  revivals,
  out: z.boolean(),
  /** The turns that this player has taken since any tank was last destroyed. */
  quietTurns: count,
  /** A handicap: this player's page always shows the risks of their stops. No rule reads it. */
  allRisks: z.boolean().optional(),
});
export type Player = Readonly<z.infer<typeof playerSchema>>;

/** Where the next crate will drop, and at the start of which turn. */
const nextCrateSchema = z.object({ cell: cellSchema, turn: count });

export const stateSchema = z.object({
  board: z.array(z.string().min(MIN_SIDE).max(MAX_SIDE)).min(MIN_SIDE).max(MAX_SIDE).readonly(),
  bases: z.array(baseSchema).max(MAX_SEATS).readonly(),
  players: z.array(playerSchema).max(MAX_SEATS).readonly(),
  npcs: z.array(npcSchema).max(MAX_NPCS).readonly(),
  sides: sidesSchema.optional(),
  /** The headquarters not yet destroyed. Present only if the goal is `headquarters`. */
  headquarters: z.array(headquartersSchema).max(MAX_SEATS).readonly().optional(),
  /** `rounds` is the `boostRounds` option. `given` counts the free levels given since the last kill. */
  boost: z.object({ rounds: boostRounds.min(1), given: count }).optional(),
  /** The `level` option, at which tanks are revived. */
  startingLevel: level.optional(),
  party: partySchema.optional(),
  /** Present only in a party, or with the option `crates`. */
  crates: z.array(cellSchema).max(MAX_CRATES).readonly().optional(),
  nextCrate: nextCrateSchema.optional(),
  die,
  mayEndOnStart: z.boolean(),
  turn: count,
  active: seatSchema,
  roll,
  steps,
  outcome: outcomeSchema.nullable(),
});
export type State = Readonly<z.infer<typeof stateSchema>>;

export const intentSchema = z.strictObject({
  type: z.literal('drive'),
  /** Empty if the tank is boxed in and cannot move. */
  route,
  /** The direction that a boxed-in tank turns to, instead of driving. */
  aim: directionSchema.optional(),
  shoot: z.boolean().optional(),
  /** The direction to face at the end of the turn. If absent, the tank keeps its facing. */
  face: directionSchema.optional(),
});
export type Intent = Readonly<z.infer<typeof intentSchema>>;

/** The seat of a player's tank, or null for an NPC. */
const owner = seatSchema.nullable();

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rolled'), seat: seatSchema, roll, steps }),
  z.object({
    type: z.literal('revived'),
    seat: seatSchema,
    cell: cellSchema,
    facing: directionSchema,
    /** Only in a party. */
    level: level.optional(),
  }),
  z.object({
    type: z.literal('drove'),
    seat: seatSchema,
    route,
    to: cellSchema,
    facing: directionSchema,
    quietTurns: count,
    /** In a party: another tank stopped this one, which faces the way that it tried to go. */
    bumped: z.literal(true).optional(),
  }),
  z.object({
    type: z.literal('fired'),
    seat: owner,
    from: cellSchema,
    to: cellSchema,
    passive: z.boolean(),
    /** In a party, where all shots come before their results: the seat whose tank this one destroys. */
    victim: seatSchema.optional(),
  }),
  z.object({
    type: z.literal('broke'),
    cell: cellSchema,
    /** In a party, who broke it. */
    seat: seatSchema.optional(),
  }),
  z.object({
    type: z.literal('destroyed'),
    seat: seatSchema,
    cell: cellSchema,
    revivals,
    out: z.boolean(),
  }),
  z.object({ type: z.literal('npc-destroyed'), cell: cellSchema }),
  z.object({ type: z.literal('promoted'), seat: seatSchema, level }),
  z.object({ type: z.literal('turned'), seat: seatSchema, facing: directionSchema }),
  z.object({ type: z.literal('boosted') }),
  headquartersSchema.extend({ type: z.literal('razed') }),
  z.object({ type: z.literal('rolled-for-all'), roll }),
  nextCrateSchema.extend({ type: z.literal('crate-marked') }),
  z.object({ type: z.literal('crate-dropped'), cell: cellSchema }),
  z.object({ type: z.literal('crate-taken'), seat: seatSchema, cell: cellSchema }),
  scoredSchema,
  leftSchema,
  endedSchema,
]);
export type Event = Readonly<z.infer<typeof eventSchema>>;

export interface Types {
  readonly options: Options;
  readonly loadout: null;
  readonly state: State;
  readonly intent: Intent;
  readonly event: Event;
}
