import type { GameTypes, Lesson } from '@tabletop-tanks/shared';
import type { Syllabus } from './game-view';

/** A syllabus's puzzles, from what `npm run puzzles` has stored. */
export function storedPuzzles<Types extends GameTypes>(
  parse: (id: string, stored: unknown) => Lesson<Types>,
  ladder: readonly { readonly id: string }[],
  loadYear: () => Promise<{ default: readonly unknown[] }>,
): Pick<Syllabus<Types>, 'puzzles' | 'daily'> {
  return {
    puzzles: ladder.map((puzzle) => parse(puzzle.id, puzzle)),
    async daily(day) {
      const year = (await loadYear()).default;
      return parse(`daily-${day}`, year.at(day % year.length));
    },
  };
}
