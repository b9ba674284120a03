import { useEffect } from 'preact/hooks';
import type { Timeline } from '../../board/playback/timeline';

/** Calls `onRewind` when the viewer jumps to an earlier move, e.g. to close a dialog over the board. */
export function useRewinding(timeline: Timeline, onRewind: () => void): void {
  const cursor = timeline.cursor.value;
  useEffect(() => {
    if (cursor !== null && !timeline.isRunning.peek()) onRewind();
  }, [cursor]);
}
