import type { Base, Npc } from '../rules/state';
import type { Board } from '../rules/terrain';

export interface GameMap {
  readonly name: string;
  readonly board: Board;
  readonly bases: readonly Base[];
  readonly npcs: readonly Npc[];
}
