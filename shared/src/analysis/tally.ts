import type { GameModule, Tally } from '../engine/game-module';
import { withoutTrail, type Replay } from '../engine/log';
import type { Seat } from '../engine/seats';

export type Totals = Pick<Tally, 'got' | 'expected'>;

/** For each measure, each seat's total. Kills come first. */
export function tallyReplay(
  module: GameModule,
  { header, entries }: Replay,
): ReadonlyMap<string, ReadonlyMap<Seat, Totals>> {
  const measures = new Map([['kills', new Map<Seat, Totals>()]]);
  let { state } = header;
  for (const { intent, events } of entries) {
    state = withoutTrail(module.rules, state);
    for (const event of events) {
      for (const { seat, measure, got, expected } of module.tally(event, state, intent)) {
        const bySeat = measures.get(measure) ?? new Map<Seat, Totals>();
        const sofar = bySeat.get(seat);
        bySeat.set(seat, {
          got: (sofar?.got ?? 0) + got,
          ...(expected !== undefined && { expected: (sofar?.expected ?? 0) + expected }),
        });
        measures.set(measure, bySeat);
      }
      state = module.rules.apply(state, event);
    }
  }
  return measures;
}
