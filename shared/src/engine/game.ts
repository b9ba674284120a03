import * as z from 'zod';
import type { Dice } from './dice';
import type { MapFormat } from './maps';
import type { Catalogue, Phrase, Refusal } from '../text/phrase';
import type { Result } from '../basics/result';

export type GameId = 'pencil-battle' | 'tank-wars' | 'table-tank';

/** A place at the table, counted from 0. */
export type Seat = number;
export const MAX_SEATS = 4;
export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

/** The seat that starts, or null to leave it to the dice. */
export function firstSeatSchema(seatCount = MAX_SEATS): z.ZodNullable<z.ZodInt> {
  return z
    .int()
    .min(0)
    .max(seatCount - 1)
    .nullable();
}

export const outcomeSchema = z.discriminatedUnion('result', [
  z.object({ result: z.literal('win'), winner: seatSchema, reason: z.string() }),
  z.object({ result: z.literal('draw'), seats: z.array(seatSchema).readonly(), reason: z.string() }),
]);
/** A catalogue words `reason` under the code `end-<reason>`. */
export type Outcome = Readonly<z.infer<typeof outcomeSchema>>;

/** Built only by the match, in or out of turn. No game's intent schema accepts one. */
export type Departure =
  { readonly type: 'resign' } | { readonly type: 'forfeit' } | { readonly type: 'draw' };

export const departureSchema = z.strictObject({ type: z.enum(['resign', 'forfeit', 'draw']) });

export interface Schemas<Options, Loadout, State, Intent, Event> {
  readonly options: z.ZodType<Options>;
  readonly loadout: z.ZodType<Loadout>;
  readonly state: z.ZodType<State>;
  readonly intent: z.ZodType<Intent>;
  readonly event: z.ZodType<Event>;
}

/** The rules of one game: pure functions over readonly JSON. */
export interface Game<
  Options = unknown,
  Loadout = unknown,
  State = unknown,
  Intent = unknown,
  Event = unknown,
> {
  readonly id: GameId;
  readonly rulesVersion: number;
  readonly schemas: Schemas<Options, Loadout, State, Intent, Event>;
  /** Completes a host's request with defaults and its own copy of the map. Accepts its own result. */
  configure(request: unknown, seatCount: number): Result<Options, Refusal>;
  seats(options: Options): { readonly min: number; readonly max: number };
  checkLoadout(options: Options, loadout: Loadout): Result<Loadout, Refusal>;
  start(options: Options, loadouts: readonly Loadout[], dice: Dice): State;
  /** Takes a position from outside in place of `start`'s, if a match can go on from it. */
  resume(options: Options, position: State, seatCount: number): Result<State, Refusal>;
  /** The same set-up, with the next seat to start. `first` is the position that `start` gave. */
  rematchOptions(options: Options, first: State): Options;
  toAct(state: State): readonly Seat[];
  /** The seats that are still in the match. */
  contenders(state: State): readonly Seat[];
  /** A turn may span many entries. */
  turn(state: State): number;
  /** Holds every rule and every roll. */
  decide(state: State, seat: Seat, intent: Intent | Departure, dice: Dice): Result<readonly Event[], Refusal>;
  /** Only writes down what the event says, so old replays outlive changes of balance. */
  apply(state: State, event: Event): State;
  outcome(state: State): Outcome | null;
}

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** `random` plays any legal move. It is the yardstick in simulations, and the stand-in for a bot that fails. */
export type Strength = BotLevel | 'random';

/** A bot sees what a player sees. Its dice are its own, never the match's. */
export interface Bot<Options = unknown, Loadout = unknown, State = unknown, Intent = unknown> {
  chooseLoadout(options: Options, dice: Dice): Loadout;
  /** `effort` scales the work of a bot that searches. 1 is its full budget. */
  chooseIntent(state: State, seat: Seat, dice: Dice, effort?: number): Intent;
}

/** What hints and reviews know of a game. */
export interface Coach<State = unknown, Intent = unknown> {
  /** An estimate of each seat's chance of winning. They add up to 1. */
  chances(state: State): readonly number[];
  /** One true sentence on what a legal intent does. */
  explain(state: State, intent: Intent): Phrase;
}

export interface FileReport {
  readonly summary: Phrase;
  readonly warnings: readonly Phrase[];
  readonly facts: { readonly kind: 'map' | 'army' | 'replay' } & Readonly<Record<string, unknown>>;
}

/** One thing to count towards a seat's line in a match's summary. A catalogue words `measure` under `tally-<measure>`. */
export interface Tally {
  readonly seat: Seat;
  readonly measure: string;
  readonly got: number;
  /** What chance would give on average. Absent for what is not chance alone, such as kills. */
  readonly expected?: number;
}

/** A user's file: plain text, or the value of a JSON file. */
export type FileContent = { readonly text: string } | { readonly json: unknown };

/** Everything the rest of the product knows about a game. */
export interface GameModule<
  Options = unknown,
  Loadout = unknown,
  State = unknown,
  Intent = unknown,
  Event = unknown,
> {
  /** In English, for where no reader's language is known. */
  readonly title: string;
  readonly rules: Game<Options, Loadout, State, Intent, Event>;
  readonly bots: Readonly<Record<Strength, Bot<Options, Loadout, State, Intent>>>;
  readonly coach: Coach<State, Intent>;
  readonly catalogue: Catalogue;
  /** The event in words, or null if it needs none. */
  describe(event: Event, before: State, names: readonly string[]): Phrase | null;
  /** `intent` is the one that led to the event, as the log has it. */
  tally(event: Event, before: State, intent: unknown): readonly Tally[];
  readonly maps: MapFormat;
  /** For a game whose players bring files of their own. Null if this is not one. */
  checkLoadoutFile?(file: FileContent): Result<FileReport, Refusal> | null;
}
