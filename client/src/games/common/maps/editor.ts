import type { NamedMap, Symmetry } from '@tabletop-tanks/shared';
import type { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import type { Art } from '../../../ui/canvas';
import type { Tool } from '../../../board/stage/pointer';
import type { MapDocument } from './map-document';

/** What the player draws with. */
export interface Toolkit {
  readonly tool: Tool;
  /** On a grid, the width of a cell, which is how far a key moves the pen. */
  readonly cell?: number;
  /** Handles and warnings that lie over the map. */
  draw(ink: Graphics): void;
  panel(): VNode;
}

/** A game's part of the editor. */
export interface MapEditor<GameMap extends NamedMap = NamedMap> {
  readonly blank: GameMap;
  readonly symmetries: readonly Symmetry[];
  /** Reads back what the game's map format wrote, even if it could not be played yet. It throws if that is no such map. */
  restore(text: string): GameMap;
  /** How many starting places the map is made for. */
  places(map: GameMap): number;
  /** The options, beside the map, that a trial needs to bring all of it into play. */
  trialOptions?(map: GameMap): Readonly<Record<string, unknown>>;
  createToolkit(doc: MapDocument<GameMap>): Toolkit;
}

/** How a game's maps look in lists and on the editor's stage. */
export interface MapLook<GameMap extends NamedMap = NamedMap> {
  /** Whether it may lie on its side where the screen is tall. */
  readonly mayTurn: boolean;
  art(map: GameMap): Art;
  note(map: GameMap): string;
  /** A shipped map's is in the page's language. */
  name(map: GameMap): string;
}
