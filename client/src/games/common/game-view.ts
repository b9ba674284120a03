import type { ReadonlySignal } from '@preact/signals';
import type { AnyTypes, Erasable, GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Aim } from '@tabletop-tanks/shared/protocol/show';
import type { Flag, Lesson } from '@tabletop-tanks/shared/solo/lesson';
import type { VNode } from 'preact';
import type { PastEvent } from '../../board/playback/past';
import type { RoundStaging } from '../../board/playback/round';
import type { Sound } from '../../board/sound/recipes';
import type { WorldContext } from '../../board/world/world';
import type { Art } from '../../ui/canvas';
import type { IconName } from '../../ui/controls/icon';
import type { KeyHelp } from '../../ui/keys-help';
import type { TranslatedCampaign } from './campaign';
import type { MapAppearance, MapEditor } from './maps/editor';
import type { Story } from './story';

export interface SceneContext<Types extends GameTypes = AnyTypes> extends WorldContext {
  /** The state on screen. */
  readonly state: ReadonlySignal<Types['state']>;
  /** The latest events that led to it, oldest first, for the marks that they left on the ground. */
  readonly past: ReadonlySignal<readonly PastEvent<Types>[]>;
  /** The seat that this device can act for now, if any. For a spectator, the seat whose aim is being shown. */
  readonly actor: ReadonlySignal<Seat | null>;
  /** The seat that may line up its next move during the others' turns, if any. */
  readonly waitingSeat?: ReadonlySignal<Seat | null>;
  /** In a party, the seat whose tanks are marked as the viewer's, also while they cannot act. */
  readonly ownSeat?: ReadonlySignal<Seat | null>;
  /** In a party, the order that `actor` has given for this round, and may still replace. */
  readonly order?: ReadonlySignal<Types['intent'] | null>;
  readonly names: ReadonlySignal<readonly string[]>;
  /** By seat, the doodle for its tanks to fly, or the empty string. */
  readonly doodles?: ReadonlySignal<readonly string[]>;
  /** The storage key for unsent work in this match, such as a half-finished placement. */
  readonly draftKey?: string;
  /** The goal to mark in a lesson or mission, in the game's own units. */
  readonly flag?: Flag;
  /** Hides the legal-move markers, which would give away a puzzle's answer. */
  readonly isUnaided?: boolean;
  /** Whether odds and threats are shown on the board. */
  readonly hasAids?: boolean;
  /** Whether an aid that would give the answer away is limited to a few peeks a match. */
  readonly rationsAids?: boolean;
  readonly submit: (intent: Types['intent']) => void;
}

/** A hint that shows a new player how to move: a tap at `from`, or a drag to `to`. In world units. */
export interface Gesture {
  readonly from: Point;
  readonly to?: Point;
}

/** A game's board and controls. It redraws itself when the state changes, and ends when the stage is cleared. */
export interface Scene<Types extends GameTypes = AnyTypes> {
  /** Previews an intent as if the player had chosen it, without submitting it. */
  readonly propose: (intent: Types['intent']) => void;
  /** Changes whenever the player changes the move being prepared. */
  readonly plan: ReadonlySignal<unknown>;
  /** The move being prepared, as it is sent to spectators. Null when there is no move to make. */
  readonly aim: ReadonlySignal<Aim<Types['intent']> | null>;
  /** Whether the player is lining up a move for their next turn. */
  readonly isLiningUp?: () => boolean;
  /** Previews another player's aim for a spectator, ignoring any part that is not valid. */
  readonly mirror: (aim: Aim<Types['intent']>) => void;
  readonly gesture: () => Gesture | null;
  /** Stages an event, sounds included. `later` is the rest of its entry, so that a shot can know that it will kill. */
  readonly animate: (
    event: Types['event'],
    before: Types['state'],
    after: Types['state'],
    later: readonly Types['event'][],
  ) => Promise<void>;
  /** Stages a party's rounds, in place of `animate`. */
  readonly round?: RoundStaging<Types>;
  /** A `PromptLine` of a few words and, while there is something to do, one `ActionRow`. */
  readonly panel: () => VNode;
  /** Everything else worth knowing. It is one tap away on a phone, and beside the board where there is room. */
  readonly details?: () => VNode | null;
  /** Short sentences that hold for now, such as a warning that the match will soon end. Shown off the board. */
  readonly notices?: () => readonly string[];
  /** The same controls as forms, for keyboard and screen-reader users. */
  readonly form: () => VNode;
  /** Describes the board for screen readers, with one sentence for each piece. */
  readonly describe: () => readonly string[];
  /** Describes the move being prepared, for screen readers. */
  readonly describePlan: () => string;
  /** HTML shown on top of the board. */
  readonly overlay?: () => VNode;
}

export interface SetupProps<Options> {
  readonly options: Options;
  readonly seatCount: number;
  /** Merges these options into the request that will create the match. */
  readonly change: (request: Readonly<Record<string, unknown>>) => void;
}

export interface PickerProps<Options, Loadout> {
  readonly options: Options;
  readonly seat: Seat;
  /** True against bots alone, where the player wants to start at once. */
  readonly isBrief?: boolean;
  readonly onPick: (loadout: Loadout) => void;
}

interface Setting<Value> {
  /** The field's name in the `handicaps` option. */
  readonly field: string;
  readonly label: string;
  readonly value: Value;
  readonly usual: Value;
}

/** One setting that can be changed for a single seat, such as its number of tanks. */
export type Handicap =
  | Setting<boolean>
  | (Setting<number> & { readonly min: number; readonly max: number; readonly step?: number });

/** Converts points between the stage's world units and the game's own units, and describes them as text. */
export interface Coordinates {
  readonly fromWorld: (point: Point) => Point;
  readonly toWorld: (place: Point) => Point;
  readonly describe: (place: Point) => string;
}

/** What the score strip and the television show of a match's score. */
export interface Scoreboard<Types extends GameTypes = AnyTypes> {
  /** The seat's headline number, such as tanks left. Higher is better. */
  readonly score: (state: Types['state'], seat: Seat) => number;
  readonly unit?: IconName;
  /** What goes under a name on the television: a word or two, or whether each of the seat's tanks is standing. */
  readonly note: (state: Types['state'], seat: Seat) => string | readonly boolean[];
  /** Whether the current turn has a good chance of ending the match. */
  readonly isDecisive: (state: Types['state']) => boolean;
  /** What the seat to act has to do, in a few words for the television. */
  readonly task: (state: Types['state']) => string;
  /** The current and final round, for a game with a fixed number of rounds. */
  readonly round?: (state: Types['state']) => { readonly round: number; readonly last: number };
}

export interface LessonSet<Types extends GameTypes = AnyTypes> {
  readonly lessons: readonly Lesson<Types>[];
  /** Ordered from easiest to hardest. */
  readonly puzzles: readonly Lesson<Types>[];
  /** The daily puzzle for a day number. */
  readonly daily: (day: number) => Promise<Lesson<Types>>;
}

/** A game's whole user interface. Screens outside the game's folder use only this and its `GameCard`. */
export interface GameView<Types extends GameTypes = AnyTypes> extends Erasable<GameView> {
  readonly module: GameCore<Types>;
  readonly setup: (props: SetupProps<Types['options']>) => VNode;
  /** The translated name and description of each preset. */
  readonly presets: () => Readonly<Record<string, { readonly name: string; readonly note: string }>>;
  /** How to play the game's party in one sentence, and what scores in it. */
  readonly party: { readonly rule: () => string; readonly points: () => string };
  readonly handicaps: (options: Types['options'], seat: Seat) => readonly Handicap[];
  /** The loadout for a player who has not picked one. Undefined if they should pick in the lobby. */
  readonly usualLoadout: (options: Types['options']) => Types['loadout'] | undefined;
  /** The form for picking a loadout, in games that have loadouts. */
  readonly loadoutPicker?: (props: PickerProps<Types['options'], Types['loadout']>) => VNode;
  /** A seat's symbol as an SVG path, for a game that replaces the default symbols. */
  readonly emblem?: (options: Types['options'], seat: Seat) => string;
  /** The options that a position was set up with, for the emblems of a lesson or mission, which has no others. */
  readonly optionsOf?: (state: Types['state']) => Types['options'];
  readonly preview: (options: Types['options'], seatCount: number) => Art;
  readonly picture: (state: Types['state']) => Art;
  /** The match's options as a few short phrases. */
  readonly summary: (options: Types['options']) => readonly string[];
  readonly story: Story<Types>;
  readonly scoreboard: Scoreboard<Types>;
  readonly keys: () => readonly KeyHelp[];
  /** The sound of an event that is shown without its animation. */
  readonly soundOf: (event: Types['event']) => Sound | undefined;
  readonly coordinates: Coordinates;
  readonly mapAppearance: MapAppearance;
  readonly editor: () => Promise<MapEditor>;
  readonly lessonSet: () => Promise<LessonSet<Types>>;
  readonly campaign: () => Promise<TranslatedCampaign<Types>>;
  readonly seatStatus: (state: Types['state'], seat: Seat) => VNode;
  readonly createScene: (context: SceneContext<Types>) => Scene<Types>;
}
