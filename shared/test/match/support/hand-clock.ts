/** A fake clock that moves only when a test advances it. */
export class HandClock {
  elapsed = 0;
  timers = new Set();

  now() {
    return this.elapsed;
  }

  date() {
    return 1_700_000_000_000 + this.elapsed;
  }

  after(milliseconds, run) {
    const timer = { at: this.elapsed + milliseconds, run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  async pause() {}

  get nextAt() {
    return Math.min(...[...this.timers].map(({ at }) => at));
  }

  /** Sets the time and runs the timers that are due. Do not jump past a timer, or it runs at the wrong time. */
  jumpTo(time) {
    this.elapsed = Math.max(this.elapsed, time);
    for (const timer of [...this.timers])
      if (timer.at <= this.elapsed && this.timers.delete(timer)) timer.run();
  }
}
