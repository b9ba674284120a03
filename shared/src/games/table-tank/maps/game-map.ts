import type { Cell } from '../rules/grid';
import type { Base, Npc } from '../rules/state';
import type { Board } from '../rules/terrain';

export interface GameMap {
  readonly name: string;
  readonly board: Board;
  readonly bases: readonly Base[];
  readonly npcs: readonly Npc[];
  /** In the order of the bases that they belong to. They are ground unless they are the goal. */
  readonly headquarters?: readonly Cell[];
}
