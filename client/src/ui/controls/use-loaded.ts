import { useEffect, useState } from 'preact/hooks';

/** Loads once for the life of the component. A failure goes to the nearest `Boundary`. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [result, setResult] = useState<{ value?: Value; error?: Error }>({});
  useEffect(() => {
    load().then(
      (value) => setResult({ value }),
      (error: unknown) => setResult({ error: new Error('Loading failed', { cause: error }) }),
    );
  }, []);
  if (result.error) throw result.error;
  return result.value;
}
