import { setTimeout as delay } from 'node:timers/promises';

/** Polls until `read` gives something truthy, and returns that. */
export async function until<Value>(
  read: () => Value | Promise<Value>,
  what = String(read),
  limitMs = 60_000,
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + limitMs;
  for (;;) {
    const value = await read();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await delay(10);
  }
}
