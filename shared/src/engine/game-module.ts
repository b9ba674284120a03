import type { Result } from '../basics/result';
import type { Catalogue, Phrase, Refusal } from '../text/phrase';
import type { Bot, Coach, Strength } from './bot';
import type { Game } from './game';
import type { AnyTypes, Erasable, EventOf, GameTypes } from './game-types';
import type { FileContent, FileReport, MapFormat } from './maps';
import type { Seat } from './seats';

/** One thing to count towards a seat's line in a match's summary. A catalogue words `measure` under `tally-<measure>`. */
export interface Tally {
  readonly seat: Seat;
  readonly measure: string;
  readonly got: number;
  /** What chance would give on average. Absent for what is not chance alone, such as kills. */
  readonly expected?: number;
  /** For what a player hopes for or dreads: how far chance did better than its average, and the variance of that. */
  readonly luck?: { readonly gain: number; readonly variance: number };
}

/** A game without its bots, which a page has no need to load. */
export interface GameCore<Types extends GameTypes = AnyTypes> {
  /** In English, for where no reader's language is known. */
  readonly title: string;
  readonly rules: Game<Types>;
  readonly catalogue: Catalogue;
  /** The event in words, or null if it needs none. */
  readonly describe: (
    event: EventOf<Types>,
    before: Types['state'],
    names: readonly string[],
  ) => Phrase | null;
  /** `intent` is the one that led to the event, as the log has it. */
  readonly tally: (event: EventOf<Types>, before: Types['state'], intent: unknown) => readonly Tally[];
  readonly maps: MapFormat;
  /** For a game whose players bring files of their own. Null if this is not one. */
  readonly checkLoadoutFile?: (file: FileContent) => Result<FileReport, Refusal> | null;
  /** The path of a page that the game has to itself. */
  readonly workshopPath?: string;
}

/** Everything the rest of the product knows about a game. */
export interface GameModule<Types extends GameTypes = AnyTypes>
  extends GameCore<Types>, Erasable<GameModule> {
  readonly bots: Readonly<Record<Strength, Bot<Types>>>;
  readonly coach: Coach<Types>;
}
