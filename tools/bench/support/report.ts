import { mapValues } from 'es-toolkit';
import { extent, median } from 'simple-statistics';

/** A round is an object of numbers, of which some may be absent. */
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

/** Prints which figures meet their targets, and gives the figures. */
export function judge(
  targets: Readonly<Record<string, readonly [figure: number, atMost: number]>>,
): Record<string, number> {
  const rows = mapValues(targets, ([figure, target]) => ({
    figure: rounded(figure),
    target,
    met: figure <= target,
  }));
  console.table(rows);
  return mapValues(rows, ({ figure }) => figure);
}
