import { useEffect, useState } from 'preact/hooks';

const TICK_MS = 250;

/** Renders the component again several times a second. */
export function useTicking(): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
}
