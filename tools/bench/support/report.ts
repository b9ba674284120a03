import { mapValues } from 'es-toolkit';
import { extent, median } from 'simple-statistics';

/** The measurements of one round, some of which may be absent. */
type Numbers<Round> = { readonly [Key in keyof Round]?: number };

export const rounded = (value: number): number => Number(value.toPrecision(3));

function valuesOf<Key extends PropertyKey>(
  rounds: readonly Partial<Record<Key, number>>[],
  key: Key,
): number[] {
  return rounds.flatMap((round): number | [] => round[key] ?? []);
}

export function medianOf<Round extends Numbers<Round>>(rounds: readonly Round[], key: keyof Round): number {
  return median(valuesOf<keyof Round>(rounds, key));
}

function spreadOf(values: readonly number[]): string {
  const [low, high] = extent(values);
  return `${rounded(median(values))} (${rounded(low)}–${rounded(high)})`;
}

/** `roundsByColumn` holds each column's rounds, and `labels` names the figures to show from them. */
export function printRounds<Key extends string>(
  title: string,
  labels: Readonly<Record<Key, string>>,
  roundsByColumn: Readonly<Record<string, readonly Partial<Record<NoInfer<Key>, number>>[]>>,
): void {
  const row = (key: Key) =>
    Object.fromEntries(
      Object.entries(roundsByColumn).flatMap(([column, rounds]) => {
        const values = valuesOf(rounds, key);
        return values.length > 0 ? [[column, spreadOf(values)]] : [];
      }),
    );
  const keys = Object.keys(labels) as Key[];
  console.log(`\n${title}: median (range)`);
  console.table(Object.fromEntries(keys.map((key) => [labels[key], row(key)])));
}

/** A plain number is an upper limit. */
type Target = number | { readonly atLeast: number };

function verdictOn(figure: number, target: Target | undefined): object {
  if (target === undefined) return {};
  return typeof target === 'number'
    ? { target, met: figure <= target }
    : { target: target.atLeast, met: figure >= target.atLeast };
}

/** Prints the figures and whether each meets its target. Returns the figures. */
export function judge(
  figures: Readonly<Record<string, readonly [figure: number, target?: Target]>>,
): Record<string, number> {
  const rows = mapValues(figures, ([figure, target]) => ({
    figure: rounded(figure),
    ...verdictOn(figure, target),
  }));
  console.table(rows);
  return mapValues(rows, ({ figure }) => figure);
}
