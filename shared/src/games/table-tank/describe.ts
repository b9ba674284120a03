import { at } from '../../basics/lists';
import { describeLeft } from '../../engine/ending';
import type { Seat } from '../../engine/seats';
import type { Phrase } from '../../text/phrase';
import { makeCellName, type Cell } from './rules/grid';
import { phrase } from './rules/phrases';
import type { Event, State } from './rules/state';
import { terrainAt } from './rules/terrain';

export function describe(event: Event, before: State, names: readonly string[]): Phrase | null {
  const nameAt = (seat: Seat | null, cell: Cell): string | Phrase =>
    seat === null ? phrase('npc', { cell: makeCellName(cell) }) : at(names, seat);
  switch (event.type) {
    case 'revived':
      return phrase('revived', { name: at(names, event.seat), cell: makeCellName(event.cell) });
    case 'drove': {
      const steps = event.route.length;
      return phrase(event.bumped ? 'bumped' : steps > 0 ? 'drove' : 'stayed', {
        name: at(names, event.seat),
        steps,
        cell: makeCellName(event.to),
        facing: event.facing,
      });
    }
    case 'fired':
      if (event.victim !== undefined)
        return phrase('fired-at', { name: nameAt(event.seat, event.from), other: at(names, event.victim) });
      return phrase(event.passive ? 'fired-passively' : 'fired', { name: nameAt(event.seat, event.from) });
    case 'broke':
      return phrase('broke', {
        terrain: terrainAt(before.board, event.cell) ?? 'brick',
        cell: makeCellName(event.cell),
      });
    case 'destroyed':
      return phrase(event.out ? 'knocked-out' : 'destroyed', { name: at(names, event.seat) });
    case 'npc-destroyed':
      return phrase('destroyed', { name: nameAt(null, event.cell) });
    case 'promoted':
      return phrase('promoted', { name: at(names, event.seat), level: event.level });
    case 'turned':
      return phrase('turned', { name: at(names, event.seat), facing: event.facing });
    case 'boosted':
      return phrase('boosted');
    case 'razed':
      return phrase('razed', { name: at(names, event.seat) });
    case 'rolled-for-all':
      return phrase('rolled-for-all', { roll: event.roll });
    case 'crate-marked':
      return phrase('crate-marked', { cell: makeCellName(event.cell) });
    case 'crate-dropped':
      return phrase('crate-dropped', { cell: makeCellName(event.cell) });
    case 'crate-taken':
      return phrase('crate-taken', { name: at(names, event.seat) });
    case 'left':
      return describeLeft(event, names);
    case 'rolled':
    case 'scored':
    case 'ended':
      return null;
  }
}
