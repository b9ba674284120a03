import { signal } from '@preact/signals';

/** Why the server will not keep this browser's newest things. It is apart from the code that sends them, which loads late. */
export const syncProblem = signal<string | null>(null);
