import { useEffect, useState } from 'preact/hooks';

/** Screen readers tell of changes to a live region, but not of what it came with. So its text comes a moment after it. */
export function useSpoken(text: string): string {
  const [isMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return isMounted ? text : '';
}
