import { useEffect, useState } from 'preact/hooks';

/** Gives empty text on the first render, since screen readers announce only changes to a live region. */
export function useLiveRegionText(text: string): string {
  const [isMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return isMounted ? text : '';
}
