import type { Result } from '../../basics/result';
import type { Refusal } from '../../text/phrase';
import { refuse } from '../../text/phrases';

export type Answer = Result<null, Refusal>;

type Task = () => Answer | Promise<Answer>;

/** Each request starts when the one before it is answered. */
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

  /** Never rejects, which would fail the next request too. */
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
