import type { ReadonlySignal } from '@preact/signals';
import type { Flag, GameModule, Lesson, Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import type { Art } from './art/canvas';
import type { MapEditor, MapLook } from './maps/editor';
import type { Tween } from './stage/tween';
import type { Sound } from './sound/recipes';
import type { Stage } from './stage/stage';
import type { KeyHelp } from '../pages/frame/keys-help';

export interface SceneContext<State = unknown, Intent = unknown> {
  readonly stage: Stage;
  readonly tween: Tween;
  /** The position on screen. */
  readonly state: ReadonlySignal<State>;
  /** The seat that this device may act for right now. */
  readonly actor: ReadonlySignal<Seat | null>;
  readonly names: ReadonlySignal<readonly string[]>;
  /** The name under which this match's work in progress is kept. */
  readonly draftKey?: string;
  /** A place that a lesson asks for, in the game's own units. */
  readonly flag?: Flag;
  /** For a puzzle, whose answer the usual marks would give away. */
  readonly isUnaided?: boolean;
  submit(intent: Intent): void;
}

/** A battlefield on the stage. It draws the context's state by itself, and leaves when the stage is cleared. */
export interface Scene<State = unknown, Intent = unknown, Event = unknown> {
  /** Lines an intent up as the player would, short of confirming it. */
  propose(intent: Intent): void;
  animate(event: Event, before: State, after: State): Promise<void>;
  /** The controls beside the battlefield. */
  panel(): VNode;
  /** The same choices as forms, for playing without the picture. */
  form(): VNode;
  /** What the picture alone shows of the move being lined up. */
  planInWords(): string;
  /** Anything that lies over the battlefield. */
  overlay?(): VNode;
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

/** A match that starts in one click. */
export interface Preset<Loadout> {
  readonly name: string;
  readonly note: string;
  readonly request: Readonly<Record<string, unknown>>;
  readonly loadout: Loadout;
}

export interface Course<State = unknown, Intent = unknown> {
  readonly lessons: readonly Lesson<State, Intent>[];
  /** From the easiest. */
  readonly puzzles: readonly Lesson<State, Intent>[];
}

/** Everything the pages know about a game. */
export interface GameView<
  Options = unknown,
  Loadout = unknown,
  State = unknown,
  Intent = unknown,
  Event = unknown,
> {
  readonly module: GameModule<Options, Loadout, State, Intent, Event>;
  setup(props: SetupProps<Options>): VNode;
  presets(): readonly Preset<Loadout>[];
  /** Only for a game in which players bring something. */
  loadoutPicker?(props: PickerProps<Options, Loadout>): VNode;
  /** An SVG path, for a game whose sides have marks of their own. */
  emblem?(options: Options, seat: Seat): string;
  preview(options: Options): Art;
  picture(state: State): Art;
  /** The set-up in a few short phrases. */
  summary(options: Options): readonly string[];
  /** The position, a sentence to a piece. */
  inWords(state: State, names: readonly string[]): readonly string[];
  keys(): readonly KeyHelp[];
  soundOf(event: Event): Sound | undefined;
  loadText(): Promise<void>;
  readonly mapLook: MapLook;
  editor(): Promise<MapEditor>;
  course(): Promise<Course<State, Intent>>;
  seatStatus(state: State, seat: Seat): VNode;
  createScene(context: SceneContext<State, Intent>): Scene<State, Intent, Event>;
}

/** The little that the home page needs, so that a game's code loads only when it is played. */
export interface GameCard {
  readonly maxSeats: number;
  /** The code of the name that it goes by in quiet mode, which also mutes it. */
  readonly quietName?: 'armageddon';
  cover(): Promise<Art>;
  load(): Promise<GameView>;
  /** A page of the game's own, at `/<path>`. The path is also the code of its title. */
  readonly workshop?: { readonly path: 'garage'; readonly load: () => Promise<() => VNode> };
}
