import { useEffect, useState } from 'preact/hooks';

/** True for a while after `value` has changed, or until the next tap or key. */
export function useJustChanged(value: unknown, milliseconds: number): boolean {
  const [faded, setFaded] = useState(value);
  useEffect(() => {
    const listening = new AbortController();
    const fade = (): void => setFaded(value);
    const timer = setTimeout(fade, milliseconds);
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, fade, { capture: true, signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [value]);
  return value !== faded;
}
