import type { Result, TextFile } from '@tabletop-tanks/shared';
import { useEffect } from 'preact/hooks';
import { parseFragment } from './fragment';

/** Hands over what a link has brought, once: otherwise each reload would shelve another copy. */
export function useFragment(key: string, take: (content: Result<TextFile, string>) => void): void {
  useEffect(() => {
    const look = (): void => {
      const content = parseFragment(key, location.hash);
      if (!content) return;
      history.replaceState(null, '', location.pathname);
      take(content);
    };
    look();
    window.addEventListener('hashchange', look);
    return () => window.removeEventListener('hashchange', look);
  }, []);
}
