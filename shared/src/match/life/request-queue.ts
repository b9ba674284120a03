import type { Result } from '../../basics/result';
import type { Refusal } from '../../text/phrase';
import { refuse } from '../../text/phrases';

export type Answer = Result<null, Refusal>;

type Task = () => Answer | Promise<Answer>;

/** Runs requests one at a time, in order. */
export class RequestQueue {
  isClosed = false;
  private lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(private readonly onFailure: (error: unknown) => void) {}

  add(task: Task): Promise<Answer> {
    if (this.isClosed) return Promise.resolve(refuse('unavailable'));
    const answer = this.answerAfter(this.lastAnswer, task);
    this.lastAnswer = answer;
    return answer;
  }

  /** Finishes the requests under way, and takes no more. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.lastAnswer;
  }

  /** Must never reject, or the next request would fail too. */
  private async answerAfter(previous: Promise<unknown>, task: Task): Promise<Answer> {
    try {
      await previous;
      return await task();
    } catch (error) {
      this.onFailure(error);
      return refuse('not-saved');
    }
  }
}
