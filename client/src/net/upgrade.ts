import * as z from 'zod';
import { stored } from '../storage';

const reloadedAt = stored('reloaded', z.object({ protocol: z.number(), at: z.number() }));
const RELOAD_AGAIN_MS = 60_000;

/** Fetches the client that speaks the server's protocol. Returns false if that was just tried, as a stale cache would loop. */
export function reloadOnceFor(protocol: number): boolean {
  const last = reloadedAt.read();
  if (last?.protocol === protocol && Math.abs(Date.now() - last.at) < RELOAD_AGAIN_MS && wasReloaded())
    return false;
  reloadedAt.write({ protocol, at: Date.now() });
  location.reload();
  return true;
}

function wasReloaded(): boolean {
  return performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload');
}
