import { useEffect } from 'preact/hooks';
import type { Timeline } from '../../board/playback/timeline';

/** Calls back when the viewer goes to an earlier move, as to close a list that hides the battlefield. */
export function useRewinding(timeline: Timeline, onRewind: () => void): void {
  const cursor = timeline.cursor.value;
  useEffect(() => {
    if (cursor !== null && !timeline.isRunning.peek()) onRewind();
  }, [cursor]);
}
