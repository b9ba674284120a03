import type { ReadonlySignal } from '@preact/signals';
import type {
  Aim,
  AnyTypes,
  Erasable,
  Flag,
  GameCore,
  GameTypes,
  Lesson,
  Point,
  Seat,
} from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import type { Art } from '../../ui/canvas';
import type { IconName } from '../../ui/controls/icon';
import type { MapEditor, MapLook } from './maps/editor';
import type { Sound } from '../../board/sound/recipes';
import type { Disc } from '../../board/stage/clear-place';
import type { Stage } from '../../board/stage/stage';
import type { Tween } from '../../board/stage/tween';
import type { KeyHelp } from '../../ui/keys-help';
import type { Story } from './story';
import type { ToldCampaign } from './told-campaign';

export interface SceneContext<Types extends GameTypes = AnyTypes> {
  readonly stage: Stage;
  readonly tween: Tween;
  /** The position on screen. */
  readonly state: ReadonlySignal<Types['state']>;
  /** The seat that this device may act for right now. For a watcher, the one whose choices are mirrored. */
  readonly actor: ReadonlySignal<Seat | null>;
  readonly names: ReadonlySignal<readonly string[]>;
  /** The name under which this match's work in progress is kept. */
  readonly draftKey?: string;
  /** A place that a lesson asks for, in the game's own units. */
  readonly flag?: Flag;
  /** For a puzzle, whose answer the usual marks would give away. */
  readonly isUnaided?: boolean;
  /** Whether odds and threats are shown on the board. */
  readonly hasAids?: boolean;
  readonly submit: (intent: Types['intent']) => void;
}

/** The one gesture that a newcomer needs, in world units: a tap, or a drag if it has an end. */
export interface Gesture {
  readonly from: Point;
  readonly to?: Point;
  readonly text: string;
  /** What its words should not cover. */
  readonly clearOf: readonly Disc[];
}

/** A battlefield on the stage. It draws the context's state by itself, and leaves when the stage is cleared. */
export interface Scene<Types extends GameTypes = AnyTypes> {
  /** Lines an intent up as the player would, short of confirming it. */
  readonly propose: (intent: Types['intent']) => void;
  /** Changes whenever the player lines up something else. */
  readonly plan: ReadonlySignal<unknown>;
  /** What watchers may see of the plan. Null unless there is a move to plan. */
  readonly aim: ReadonlySignal<Aim<Types['intent']> | null>;
  /** Lines up another player's aim, as far as it makes sense here. */
  readonly mirror: (aim: Aim<Types['intent']>) => void;
  /** Null unless it can be made now. */
  readonly gesture: () => Gesture | null;
  readonly animate: (event: Types['event'], before: Types['state'], after: Types['state']) => Promise<void>;
  /** The controls beside the battlefield. */
  readonly panel: () => VNode;
  /** The same choices as forms, for playing without the picture. */
  readonly form: () => VNode;
  /** The position as it is seen, a sentence to a piece. */
  readonly inWords: () => readonly string[];
  /** What the picture alone shows of the move being lined up. */
  readonly planInWords: () => string;
  /** Anything that lies over the battlefield. */
  readonly overlay?: () => VNode;
}

export interface SetupProps<Options> {
  readonly options: Options;
  readonly seatCount: number;
  /** Merged into the options that the match is asked for with. */
  readonly change: (request: Readonly<Record<string, unknown>>) => void;
}

export interface PickerProps<Options, Loadout> {
  readonly options: Options;
  readonly seat: Seat;
  readonly onPick: (loadout: Loadout) => void;
}

/** One of the things that a seat can be given more or less of. */
export interface Handicap {
  /** Its name in the option `handicaps`. */
  readonly field: string;
  readonly label: string;
  readonly value: number;
  readonly usual: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

/** Between the stage's world and the game's own units. */
export interface Places {
  readonly fromWorld: (point: Point) => Point;
  readonly toWorld: (place: Point) => Point;
  readonly inWords: (place: Point) => string;
}

/** How a match stands, for those who watch from across a room. */
export interface Scoreboard<Types extends GameTypes = AnyTypes> {
  /** The one figure that says most. More is better. */
  readonly score: (state: Types['state'], seat: Seat) => number;
  readonly unit?: IconName;
  /** Whether the turn that is being played may well end the match. */
  readonly isDecisive: (state: Types['state']) => boolean;
  /** The latest dice. */
  readonly roll?: (props: { state: Types['state'] }) => VNode | null;
  /** For a game that counts its own rounds. */
  readonly round?: (state: Types['state']) => { readonly round: number; readonly last: number };
}

export interface Syllabus<Types extends GameTypes = AnyTypes> {
  readonly lessons: readonly Lesson<Types>[];
  /** From the easiest. */
  readonly puzzles: readonly Lesson<Types>[];
  /** The challenge of a day, by its number. */
  readonly daily: (day: number) => Promise<Lesson<Types>>;
}

/** Everything the pages know about a game. */
export interface GameView<Types extends GameTypes = AnyTypes> extends Erasable<GameView> {
  readonly module: GameCore<Types>;
  readonly setup: (props: SetupProps<Types['options']>) => VNode;
  /** The words for each of the rules' presets. */
  readonly presets: () => Readonly<Record<string, { readonly name: string; readonly note: string }>>;
  readonly handicaps: (options: Types['options'], seat: Seat) => readonly Handicap[];
  /** What a player brings who has not been asked. */
  readonly usualLoadout: (options: Types['options']) => Types['loadout'];
  /** Only for a game in which players bring something. */
  readonly loadoutPicker?: (props: PickerProps<Types['options'], Types['loadout']>) => VNode;
  /** An SVG path, for a game whose sides have marks of their own. */
  readonly emblem?: (options: Types['options'], seat: Seat) => string;
  readonly preview: (options: Types['options'], seatCount: number) => Art;
  readonly picture: (state: Types['state']) => Art;
  /** The set-up in a few short phrases. */
  readonly summary: (options: Types['options']) => readonly string[];
  readonly story: Story<Types>;
  readonly scoreboard: () => Promise<Scoreboard<Types>>;
  readonly keys: () => readonly KeyHelp[];
  readonly soundOf: (event: Types['event']) => Sound | undefined;
  readonly places: Places;
  readonly mapLook: MapLook;
  readonly editor: () => Promise<MapEditor>;
  readonly syllabus: () => Promise<Syllabus<Types>>;
  readonly campaign: () => Promise<ToldCampaign<Types>>;
  readonly seatStatus: (state: Types['state'], seat: Seat) => VNode;
  readonly createScene: (context: SceneContext<Types>) => Scene<Types>;
}
