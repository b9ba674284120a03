import type { NamedMap } from '@tabletop-tanks/shared/engine/maps';
import type { Symmetry } from '@tabletop-tanks/shared/geometry/symmetry';
import type { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import type { Tool } from '../../../board/stage/pointer';
import type { Art } from '../../../ui/canvas';
import type { MapDocument } from './map-document';

/** A game's drawing tools in the map editor. */
export interface Toolkit {
  readonly tool: Tool;
  /** For a grid map, the width of a cell, which is how far an arrow key moves the cursor. */
  readonly cell?: number;
  /** Draws editing handles and warnings over the map. */
  draw(ink: Graphics): void;
  panel(): VNode;
}

/** The game-specific part of the map editor. */
export interface MapEditor<GameMap extends NamedMap = NamedMap> {
  readonly blank: GameMap;
  readonly symmetries: readonly Symmetry[];
  /** Parses a draft written by the game's map format, even one that is not yet playable. Throws on any other text. */
  restore(text: string): GameMap;
  /** How many seats the map has starting points for. */
  maxSeats(map: GameMap): number;
  /** Extra options for a test match, so that it uses every feature of the map. */
  trialOptions?(map: GameMap): Readonly<Record<string, unknown>>;
  createToolkit(doc: MapDocument<GameMap>): Toolkit;
}

/** How a game's maps are drawn and labelled in lists and in the editor. */
export interface MapAppearance<GameMap extends NamedMap = NamedMap> {
  /** Whether the map may be rotated 90° to fit a portrait screen. */
  readonly mayTurn: boolean;
  art(map: GameMap): Art;
  note(map: GameMap): string;
  /** The name to show. The names of built-in maps are translated. */
  name(map: GameMap): string;
}
