/** Runs a task now and again `pauseMs` after each run ends. The task must not throw. Returns a stop function. */
export function repeat(pauseMs: number, task: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;
  const run = (): void => {
    running = task().then(() => void (timer = setTimeout(run, pauseMs)));
  };
  run();
  return async () => {
    await running;
    clearTimeout(timer);
  };
}
