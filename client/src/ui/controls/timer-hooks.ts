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

/** Renders the component again at this interval, or never if it is null. */
export function useTicking(everyMs: number | null = 250): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = everyMs === null ? undefined : setInterval(() => tick(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** Calls `run` once `inputs` have stayed the same for `milliseconds`. Null sets no timer. */
export function useTimeout(run: () => void, milliseconds: number | null, inputs: readonly unknown[]): void {
  useEffect(() => {
    const timer = milliseconds === null ? undefined : setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  }, inputs);
}
