import type { Award } from '../../../games/common/story';
import { isKill, type NoticedDeed, type TwistKind } from './remarks';
import { t } from './text';

/** An award that any game can give, for deeds rather than for a game's own events. */
export interface Feat extends Omit<Award, 'credit'> {
  /** How much a deed earns whoever did it. */
  readonly credit: (deed: NoticedDeed) => number;
}

const countOf = (wanted: TwistKind) => (deed: NoticedDeed) =>
  deed.twists.find(({ kind }) => kind === wanted)?.count ?? 0;

function feat(
  id: 'comeback' | 'double-kill' | 'underdog' | 'ace' | 'revenge' | 'first-blood' | 'drowning',
  rest: Omit<Feat, 'title' | 'describe'>,
): Feat {
  return { ...rest, title: () => t(`title-${id}`), describe: (amount) => t(`award-${id}`, { amount }) };
}

/** These outrank a game's own awards. */
export const GREAT_FEATS: readonly Feat[] = [
  feat('comeback', { icon: 'heart', counts: 'best', least: 1, credit: countOf('comeback') }),
  feat('double-kill', { icon: 'star', counts: 'best', least: 1, credit: countOf('double-kill') }),
  feat('underdog', { icon: 'scales', counts: 'total', least: 1, credit: countOf('underdog') }),
  feat('ace', {
    icon: 'target',
    counts: 'total',
    least: 3,
    credit: (deed) => Number(isKill(deed) && !countOf('own-goal')(deed)),
  }),
];

export const SMALL_FEATS: readonly Feat[] = [
  feat('revenge', { icon: 'undo', counts: 'total', least: 1, credit: countOf('revenge') }),
  feat('first-blood', { icon: 'flag', counts: 'best', least: 1, credit: countOf('first-blood') }),
  feat('drowning', {
    icon: 'south',
    counts: 'total',
    least: 1,
    credit: ({ kind }) => Number(kind === 'drowning'),
  }),
];
