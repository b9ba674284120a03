import type { GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { Lesson } from '@tabletop-tanks/shared/solo/lesson';
import type { Translate } from '../../text/translate';
import type { LessonSet } from './game-view';

type Part = 'title' | 'task' | 'moral';

export function lessonText<Id extends string>(
  id: Id,
  t: Translate<`${NoInfer<Id>}-${Part}`>,
): Pick<Lesson, Part> {
  return { title: t(`${id}-title`), task: t(`${id}-task`), moral: t(`${id}-moral`) };
}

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
