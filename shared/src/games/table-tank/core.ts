import { range } from 'es-toolkit';
import { tallyRoll, type GameCore, type Tally } from '../../engine/game-module';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { seatsInReach } from './risks';
import { sameCell } from './rules/grid';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import type { Event, State, Types } from './rules/state';
import { tanksOnBoard } from './rules/tanks';

/** Everyone in a party has the same rolls, so none of them is luck. */
function tallyParty(event: Event): Tally[] {
  if (event.type === 'crate-taken') return [{ seat: event.seat, measure: 'crates', got: 1 }];
  if (event.type === 'drove') return [{ seat: event.seat, measure: 'bumps', got: event.bumped ? 1 : 0 }];
  return event.type === 'fired' && event.seat !== null
    ? [{ seat: event.seat, measure: 'kills', got: Number(event.victim !== undefined) }]
    : [];
}

function tally(event: Event, before: State): Tally[] {
  if (before.party) return tallyParty(event);
  if (event.type === 'fired' && event.seat !== null) {
    return [
      {
        seat: event.seat,
        measure: 'kills',
        got: Number(
          !sameCell(event.from, event.to) &&
            tanksOnBoard(before).some(({ cell }) => sameCell(cell, event.to)),
        ),
      },
    ];
  }
  if (event.type !== 'drove') return [];
  // Count the roll on `drove`, not on `rolled`: the match's first roll is in the log's header and has no event.
  const { roll, die } = before;
  const isOpening = (face: number): boolean =>
    seatsInReach({ ...before, steps: before.steps - roll + face }).length > 0;
  const openings = range(1, die + 1).filter(isOpening);
  return [
    { seat: event.seat, measure: 'openings', ...tallyRoll(openings.includes(roll), openings.length / die) },
    { seat: event.seat, measure: 'steps', got: roll, expected: (die + 1) / 2 },
    { seat: event.seat, measure: 'lowest', got: Number(roll === 1), expected: 1 / die },
    { seat: event.seat, measure: 'highest', got: Number(roll === die), expected: 1 / die },
  ];
}

export const tableTankCore: GameCore<Types> = {
  title: 'Table Tank',
  rules,
  catalogue,
  describe,
  tally,
  maps,
};
