import { useEffect, useState } from 'preact/hooks';

const REST_MS = 4000;

/** True for a moment after the pointer or a key was last used. */
export function useStirring(): boolean {
  const [isStirring, setStirring] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    const stir = (): void => {
      setStirring(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setStirring(false), REST_MS);
    };
    for (const type of ['pointermove', 'click', 'keydown'])
      window.addEventListener(type, stir, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return isStirring;
}
