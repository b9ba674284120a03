import { sum } from 'es-toolkit';
import type { GameCore, Tally } from '../engine/game-module';
import { moversOf, withoutTrail, type Replay } from '../engine/log';
import type { Seat } from '../engine/seats';

type Totals = Pick<Tally, 'got' | 'expected' | 'luck'>;
type Tallies = ReadonlyMap<string, ReadonlyMap<Seat, Totals>>;

function added(sofar: Totals | undefined, { got, expected, luck }: Tally): Totals {
  const { gain = 0, variance = 0 } = sofar?.luck ?? {};
  return {
    got: (sofar?.got ?? 0) + got,
    ...(expected !== undefined && { expected: (sofar?.expected ?? 0) + expected }),
    ...(luck && { luck: { gain: gain + luck.gain, variance: variance + luck.variance } }),
  };
}

/** Totals each statistic by seat, with kills first. `columnOf` can separate people who held the same seat. */
export function tallyReplay(
  module: GameCore,
  { header, entries }: Replay,
  columnOf: (seat: Seat, seq: number) => number = (seat) => seat,
): Tallies {
  const measures = new Map([['kills', new Map<Seat, Totals>()]]);
  let { state } = header;
  for (const entry of entries) {
    state = withoutTrail(module.rules, state);
    for (const event of entry.events) {
      for (const tally of module.tally(event, state, moversOf(entry))) {
        const bySeat = measures.get(tally.measure) ?? new Map<Seat, Totals>();
        const column = columnOf(tally.seat, entry.seq);
        measures.set(tally.measure, bySeat.set(column, added(bySeat.get(column), tally)));
      }
      state = module.rules.apply(state, event);
    }
  }
  return measures;
}

/** How lucky a seat was, in standard deviations. Every statistic has equal weight. */
export function luckOf(tallies: Tallies, seat: Seat): number {
  const scores = [...tallies.values()].flatMap((bySeat) => {
    const luck = bySeat.get(seat)?.luck;
    return luck?.variance ? [luck.gain / Math.sqrt(luck.variance)] : [];
  });
  return scores.length > 0 ? sum(scores) / Math.sqrt(scores.length) : 0;
}
