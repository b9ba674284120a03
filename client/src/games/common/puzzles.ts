import type { GameTypes, Lesson } from '@tabletop-tanks/shared';
import type { LessonSet } from './game-view';

/** Loads a game's puzzles and daily puzzles from the JSON that `npm run puzzles` generates. */
export function storedPuzzles<Types extends GameTypes>(
  parse: (id: string, stored: unknown) => Lesson<Types>,
  ladder: readonly { readonly id: string }[],
  loadYear: () => Promise<{ default: readonly unknown[] }>,
): Pick<LessonSet<Types>, 'puzzles' | 'daily'> {
  return {
    puzzles: ladder.map((puzzle) => parse(puzzle.id, puzzle)),
    async daily(day) {
      const year = (await loadYear()).default;
      return parse(`daily-${day}`, year.at(day % year.length));
    },
  };
}
