import { asTextFile, type TextFile } from '@tabletop-tanks/shared/files/content';
import type { LinkKind } from '@tabletop-tanks/shared/files/link';
import { useEffect } from 'preact/hooks';

/** Passes on the file in the URL's fragment, and removes it so that a reload does not save a second copy. */
export function useFragment(kind: LinkKind, take: (link: TextFile) => void): void {
  useEffect(() => {
    const look = (): void => {
      const { hash } = location;
      if (!hash.startsWith(`#${kind}=`)) return;
      history.replaceState(null, '', location.pathname);
      take(asTextFile(hash));
    };
    look();
    window.addEventListener('hashchange', look);
    return () => window.removeEventListener('hashchange', look);
  }, []);
}
