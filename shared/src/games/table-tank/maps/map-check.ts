import type { Phrase } from '../../../text/phrase';
import { laneOf } from '../rules/fire';
import { cellKey, makeCellName, sameCell } from '../rules/grid';
import { phrase } from '../rules/phrases';
import { travelCosts } from '../rules/travel';
import type { GameMap } from './game-map';

export function mapWarnings({ board, bases, npcs }: GameMap): Phrase[] {
  return bases.flatMap(({ cell }, index) => {
    const base = index + 1;
    const guards = npcs.filter((npc) =>
      laneOf({ board, npcs, players: [] }, { seat: null, ...npc }).some((covered) => sameCell(covered, cell)),
    );
    const reachable = travelCosts(board, [cell], 1);
    const cutOff = bases.findIndex((other) => !reachable.has(cellKey(other.cell)));
    return [
      ...guards.map((npc) => phrase('map-base-in-lane', { base, cell: makeCellName(npc.cell) })),
      ...(cutOff < index ? [] : [phrase('map-base-cut-off', { base, other: cutOff + 1 })]),
    ];
  });
}
