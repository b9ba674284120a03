// List helpers that es-toolkit lacks. They throw where it would return `undefined`, so callers need no check.
import { maxBy as highestBy } from 'es-toolkit';

export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

export function patchAt<Item>(items: readonly Item[], index: number, patch: Partial<Item>): Item[] {
  return items.with(index, { ...at(items, index), ...patch });
}

/** The first item with the highest score. The list must not be empty. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return highestBy(items, (item) => score(item)) ?? at(items, 0);
}

export function minBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return maxBy(items, (item) => -score(item));
}

/** Every item that ties for the highest score, to within `tolerance`. */
export function allMaxBy<Item>(items: readonly Item[], score: (item: Item) => number, tolerance = 0): Item[] {
  const scores = items.map(score);
  const best = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => at(scores, index) >= best - tolerance);
}
