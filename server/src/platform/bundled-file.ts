import { join } from 'node:path';

/** The path of a script that the build puts beside the server's own, to run in a thread or a process. */
export function bundledFile(name: string): string {
  return join(import.meta.dirname, name);
}
