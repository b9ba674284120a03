import { useAdvice } from '../../battle/analysis/advice';
import type { PlayProps } from '../../battle/live/props';

export { HintNote } from '../../battle/analysis/advice';

/** A hint in a match, from the game's hard bot. */
export function useHint({ game, seq, state }: PlayProps['live']): ReturnType<typeof useAdvice> {
  return useAdvice(seq, (analyser, seat) => analyser.hint(game, state, seat));
}
