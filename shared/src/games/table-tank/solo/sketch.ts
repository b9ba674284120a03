import { unwrap } from '../../../basics/result';
import { loadedDice } from '../../../solo/lesson';
import { rules } from '../rules/rules';
import type { Options, State } from '../rules/state';

/** Builds a state for a lesson or mission, with seat 0 to drive. Slashes separate the lines of `map`. */
export function sketch(map: string, roll: number, request: Partial<Options> = {}): State {
  const seats = request.teams ?? [0, 1];
  const options = unwrap(
    rules.configure({ map: map.replaceAll('/', '\n'), first: 0, ...request }, seats.length),
  );
  return rules.start(
    options,
    seats.map(() => null),
    loadedDice(roll),
  );
}
