import { asTextFile, type TextFile } from '@tabletop-tanks/shared';
import { useEffect } from 'preact/hooks';

/** Hands over a file's text, or a link to one, that is pasted outside any field. */
export function usePastedText(take: (file: TextFile) => void): void {
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (target instanceof Element && target.matches('input, textarea')) return;
      take(asTextFile(clipboardData?.getData('text') ?? ''));
    };
    window.addEventListener('paste', paste);
    return () => window.removeEventListener('paste', paste);
  }, [take]);
}
