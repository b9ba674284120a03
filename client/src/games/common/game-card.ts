import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { VNode } from 'preact';
import type { Art } from '../../ui/canvas';
import type { GameView } from './game-view';

/** A game's translated summary for the home page. The rest of the game's code is loaded only on demand. */
export interface GameCard {
  readonly id: GameId;
  readonly name: string;
  readonly pitch: string;
  /** The most seats in a match that is played in turns. */
  readonly maxSeats: number;
  /** For a game with a quiet mode: its name in that mode, and the label of the setting. */
  readonly quiet?: { readonly name: string; readonly label: string };
  readonly cover: () => Promise<Art>;
  readonly load: () => Promise<GameView>;
  /** An extra page of the game's own at `/<path>`, such as an army builder. `load` returns the page's body. */
  readonly workshop?: {
    readonly path: string;
    readonly title: string;
    readonly load: () => Promise<() => VNode>;
  };
}
