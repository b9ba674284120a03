import { useEffect, useState } from 'preact/hooks';

/** Renders the component again at this interval, or never if it is null. */
export function useTicking(everyMs: number | null = 250): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = everyMs === null ? undefined : setInterval(() => tick(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
