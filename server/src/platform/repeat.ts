/** Runs a task now, and again after each pause, never two at once. Returns a function that stops it. The task must not throw. */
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
