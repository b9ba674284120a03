import { useEffect, useState } from 'preact/hooks';

const REFRESH_MS = 3000;

/** Loads now, and again every few seconds while the tab is in view. */
export function usePolled<Value>(load: () => Promise<Value>, everyMs = REFRESH_MS): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    const refresh = (): void => {
      if (!document.hidden) void load().then(setValue);
    };
    const timer = setInterval(refresh, everyMs);
    document.addEventListener('visibilitychange', refresh);
    void load().then(setValue);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return value;
}
