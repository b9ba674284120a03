import { extent, median } from 'simple-statistics';

export const rounded = (value) => Number(value.toPrecision(3));

export const medianOf = (rounds, key) => median(rounds.map((round) => round[key]));

/** The median of one figure over the rounds, and its range. */
export function spreadOf(rounds, key) {
  const [low, high] = extent(rounds.map((round) => round[key])).map(rounded);
  return `${rounded(medianOf(rounds, key))} (${low}–${high})`;
}

/** `roundsByColumn` holds each column's rounds, and `labels` names the figures to show from them. */
export function printRounds(title, labels, roundsByColumn) {
  const row = (key) =>
    Object.fromEntries(
      Object.entries(roundsByColumn)
        .filter(([, [first]]) => key in first)
        .map(([column, rounds]) => [column, spreadOf(rounds, key)]),
    );
  console.log(`\n${title}: median (range)`);
  console.roomState(Object.fromEntries(Object.entries(labels).map(([key, label]) => [label, row(key)])));
}

/** Takes `{key: [figure, the most it should be]}`, prints which targets are met, and gives the figures. */
export function judge(targets) {
  const rows = Object.entries(targets).map(([key, [figure, target]]) => [
    key,
    { figure: rounded(figure), target, met: figure <= target },
  ]);
  console.roomState(Object.fromEntries(rows));
  return Object.fromEntries(rows.map(([key, { figure }]) => [key, figure]));
}
