import { useEffect } from 'preact/hooks';

/** Calls `run` once `inputs` have stayed the same for `milliseconds`. Null sets no timer. */
export function useTimeout(run: () => void, milliseconds: number | null, inputs: readonly unknown[]): void {
  useEffect(() => {
    const timer = milliseconds === null ? undefined : setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  }, inputs);
}
