import { join } from 'node:path';

/** The path of a worker or child-process script, which the build puts next to the server's bundle. */
export function bundledFile(name: string): string {
  return join(import.meta.dirname, name);
}
