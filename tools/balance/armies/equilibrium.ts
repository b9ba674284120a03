import { at } from '@tabletop-tanks/shared/basics/lists';
import { range, sum } from 'es-toolkit';

const STEPS = 4000;
/** The softmax temperature. Results are noisy, so a choice this far below the best still gets a third of its weight. */
const DOUBT = 0.035;

function softBest(values: readonly number[]): number[] {
  const weights = values.map((value) => Math.exp((value - Math.max(...values)) / DOUBT));
  return weights.map((weight) => weight / sum(weights));
}

/** Approximates the mixed equilibrium of a zero-sum game by fictitious play. The row player maximises the payoff. */
export function equilibrium(payoffs: readonly (readonly number[])[]): { rows: number[]; columns: number[] } {
  let rows = softBest(payoffs.map(() => 0));
  let columns = softBest(at(payoffs, 0).map(() => 0));
  for (const step of range(2, STEPS)) {
    const toward = (mix: readonly number[], values: readonly number[]): number[] =>
      softBest(values).map((share, index) => at(mix, index) + (share - at(mix, index)) / step);
    rows = toward(
      rows,
      payoffs.map((row) => sum(row.map((payoff, column) => payoff * at(columns, column)))),
    );
    columns = toward(
      columns,
      columns.map((_, column) => -sum(payoffs.map((row, index) => at(row, column) * at(rows, index)))),
    );
  }
  return { rows, columns };
}
