import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'tabletop-tanks-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that is deleted when the benchmark ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, 'data-'));
}
