import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { timeInWords } from '../../text/time';
import { useTicking } from './timer-hooks';

/** Restarts whenever `seconds` changes. */
export function Countdown({ seconds }: { seconds: number }): VNode {
  useTicking();
  const end = useMemo(() => performance.now() + seconds * 1000, [seconds]);
  return (
    <span class="clock" role="timer">
      {timeInWords(Math.ceil(Math.max(0, end - performance.now()) / 1000))}
    </span>
  );
}
