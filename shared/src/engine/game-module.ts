import { fail, ok, unwrap, type Result } from '../basics/result';
import { excerpt } from '../text/parse';
import type { Catalogue, Phrase, Refusal } from '../text/phrase';
import { phrase } from '../text/phrases';
import type { Bot, Coach, Strength } from './bot';
import type { AnyTypes, Erasable, EventOf, Game, GameId, GameTypes } from './game';
import type { Order } from './order';
import type { FileContent, FileReport, MapFormat } from './maps';
import type { Seat } from './seats';

export type Games<Module extends GameCore = GameModule> = Readonly<Record<GameId, Module>>;

export function gamesOf<Module extends GameCore = GameModule>(...modules: readonly Module[]): Games<Module> {
  return Object.fromEntries(modules.map((module) => [module.rules.id, module]));
}

/** Looks up an untrusted id, and returns a refusal if there is no such game. */
export function findGame<Module extends GameCore>(games: Games<Module>, id: string): Result<Module, Refusal> {
  const module = Object.hasOwn(games, id) ? games[id] : undefined;
  return module ? ok(module) : fail(unknownGame(id, Object.keys(games)));
}

/** Looks up a trusted id, such as a stored match's, and throws if there is no such game. */
export function gameOf(games: Games, id: GameId): GameModule {
  return unwrap(findGame(games, id));
}

export function unknownGame(id: string, known: readonly GameId[]): Refusal {
  return phrase('unknown-game', { game: excerpt(id), games: known.join(', ') });
}

/** One addition to a seat's statistics in the match summary. The label has the catalogue key `tally-<measure>`. */
export interface Tally {
  readonly seat: Seat;
  readonly measure: string;
  readonly got: number;
  /** The expected value of `got`. Absent for measures that are not pure chance, such as kills. */
  readonly expected?: number;
  /** How much better than expected the roll was for this seat, and that roll's variance. Feeds the luck rating. */
  readonly luck?: { readonly gain: number; readonly variance: number };
}

/** A game without its bots, so that pages need not download them. */
export interface GameCore<Types extends GameTypes = AnyTypes> {
  /** The English title, used where the reader's language is unknown. */
  readonly title: string;
  readonly rules: Game<Types>;
  readonly catalogue: Catalogue;
  /** The event's line in the move log, or null if it has none. */
  readonly describe: (
    event: EventOf<Types>,
    before: Types['state'],
    names: readonly string[],
  ) => Phrase | null;
  /** The statistics that an event adds. `orders` has the logged intents of the event's entry. */
  readonly tally: (
    event: EventOf<Types>,
    before: Types['state'],
    orders: readonly Order[],
  ) => readonly Tally[];
  readonly maps: MapFormat;
  /** Validates a loadout file, such as an army. Returns null if the file is not one of this game's. */
  readonly checkLoadoutFile?: (file: FileContent) => Result<FileReport, Refusal> | null;
  /** The URL path of the game's own extra page, such as an army builder. */
  readonly workshopPath?: string;
}

/** What `simulate` needs to measure a game's pace. */
export interface PaceRules<Types extends GameTypes = AnyTypes> {
  /** Whether the event hurts or destroys something of a player's. */
  readonly isHarm: (event: EventOf<Types>, before: Types['state']) => boolean;
  /** By type of event, the mean time that a page takes to show it. `npm run bench:client -- --pace` checks these. */
  readonly animationMs: Readonly<Partial<Record<EventOf<Types>['type'], number>>>;
}

/** A complete game: rules, text, maps and bots. Code outside the game's folder uses only this. */
export interface GameModule<Types extends GameTypes = AnyTypes>
  extends GameCore<Types>, Erasable<GameModule> {
  readonly bots: Readonly<Record<Strength, Bot<Types>>>;
  readonly coach: Coach<Types>;
  readonly pace: PaceRules<Types>;
}

/** The statistics for one roll that a player wanted to succeed, and that had this `chance` of succeeding. */
export function tallyRoll(hasHappened: boolean, chance: number): Pick<Tally, 'got' | 'expected' | 'luck'> {
  const got = Number(hasHappened);
  return { got, expected: chance, luck: { gain: got - chance, variance: chance * (1 - chance) } };
}
