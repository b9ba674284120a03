import type { Cell } from '../rules/grid';
import type { Base, Npc } from '../rules/state';
import type { Board } from '../rules/terrain';

export interface GameMap {
  readonly name: string;
  readonly board: Board;
  readonly bases: readonly Base[];
  readonly npcs: readonly Npc[];
  /** One cell for each base, in the same order. Treated as plain ground unless the goal is `headquarters`. */
  readonly headquarters?: readonly Cell[];
}
