import { useEffect, useState } from 'preact/hooks';

const REFRESH_MS = 3000;

/** Loads now, and again every few seconds while the tab is in view. */
export function usePolled<Value>(load: () => Promise<Value>, everyMs = REFRESH_MS): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    let isLoading = false;
    const fetchOnce = async (): Promise<void> => {
      isLoading = true;
      setValue(await load());
      isLoading = false;
    };
    const refresh = (): void => {
      if (!document.hidden && !isLoading) void fetchOnce();
    };
    const timer = setInterval(refresh, everyMs);
    document.addEventListener('visibilitychange', refresh);
    void fetchOnce();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return value;
}
