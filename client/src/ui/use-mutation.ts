import { useState } from 'preact/hooks';
import type { Reply } from '../data/net/api';

/** Tracks a request that a button starts. */
export interface Mutation {
  readonly isBusy: boolean;
  readonly problem: string | null;
  readonly run: <Value>(request: Reply<Value>) => Reply<Value>;
}

export function useMutation(onDone?: () => void): Mutation {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const run: Mutation['run'] = async (request) => {
    setBusy(true);
    const reply = await request;
    setBusy(false);
    setProblem(reply.ok ? null : reply.error.message);
    if (reply.ok) onDone?.();
    return reply;
  };
  return { isBusy, problem, run };
}
