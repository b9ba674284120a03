import { useEffect, useState } from 'preact/hooks';

const REFRESH_MS = 3000;

/** Loads now, again every few seconds while the tab is in view, and when one of `inputs` changes. */
export function usePolled<Value>(
  load: () => Promise<Value>,
  everyMs = REFRESH_MS,
  inputs: readonly unknown[] = [],
): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    let isLoading = false;
    let isCurrent = true;
    const fetchOnce = async (): Promise<void> => {
      isLoading = true;
      const loaded = await load();
      if (isCurrent) setValue(loaded);
      isLoading = false;
    };
    const refresh = (): void => {
      if (!document.hidden && !isLoading) void fetchOnce();
    };
    const timer = setInterval(refresh, everyMs);
    document.addEventListener('visibilitychange', refresh);
    void fetchOnce();
    return () => {
      isCurrent = false;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, inputs);
  return value;
}
