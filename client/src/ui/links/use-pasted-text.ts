import { asTextFile, type TextFile } from '@tabletop-tanks/shared';
import { useWindowEvent } from '../controls';

/** Hands over a file's text, or a link to one, that is pasted outside any field. */
export function usePastedText(take: (file: TextFile) => void): void {
  useWindowEvent('paste', ({ target, clipboardData }) => {
    if (target instanceof Element && target.matches('input, textarea')) return;
    take(asTextFile(clipboardData?.getData('text') ?? ''));
  });
}
