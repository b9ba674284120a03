// The benchmark uses this file too, so it has types.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Compiles `slow-flush.c` into a folder, and returns the value for `LD_PRELOAD`. It needs Linux and a C compiler. */
export function buildSlowFlush(folder: string): string {
  const library = join(folder, 'slow-flush.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, 'tests/faults/support/slow-flush.c']);
  return library;
}
