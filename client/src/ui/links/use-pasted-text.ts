import { asTextFile, type TextFile } from '@tabletop-tanks/shared/files/content';
import { useWindowEvent } from '../controls';

/** Calls `take` with a file's text, or a link to one, that is pasted outside any input. */
export function usePastedText(take: (file: TextFile) => void): void {
  useWindowEvent('paste', ({ target, clipboardData }) => {
    if (target instanceof Element && target.matches('input, textarea')) return;
    take(asTextFile(clipboardData?.getData('text') ?? ''));
  });
}
