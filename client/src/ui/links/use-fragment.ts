import { asTextFile, type LinkKind, type TextFile } from '@tabletop-tanks/shared';
import { useEffect } from 'preact/hooks';

/** Hands over what a link has brought, once: otherwise each reload would shelve another copy. */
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
