import { isRound } from '@tabletop-tanks/shared/engine/log';
import type { VNode } from 'preact';
import { Notice } from '../../../ui/controls';
import { moveInWords } from '../move-list';
import type { ShownMatch } from '../shown-match';

/** Says who resigned from a party, if that closed the round which is being revealed, and so would pass unseen. */
export function DepartureNote({ shown }: { shown: ShownMatch }): VNode | null {
  const { history, playback } = shown.timeline;
  const last = history.steps.value[playback.seq.value - 1];
  return playback.reveal.value && last && !isRound(last.entry) ? (
    <Notice tone="aside">{moveInWords(shown, last)}</Notice>
  ) : null;
}
