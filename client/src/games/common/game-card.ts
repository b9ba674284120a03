import type { GameId } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import type { Art } from '../../ui/canvas';
import type { GameView } from './game-view';

/** The little that the home page needs, in the page's language, so that a game's code loads only when it is played. */
export interface GameCard {
  readonly id: GameId;
  readonly name: string;
  readonly pitch: string;
  readonly maxSeats: number;
  /** For a game that has a quiet mode: the name that it then goes by, and the label of the setting. */
  readonly quiet?: { readonly name: string; readonly label: string };
  readonly cover: () => Promise<Art>;
  readonly load: () => Promise<GameView>;
  /** A page of the game's own, at `/<path>`. `load` gives what stands under its title. */
  readonly workshop?: {
    readonly path: string;
    readonly title: string;
    readonly load: () => Promise<() => VNode>;
  };
}
