import type { VNode } from 'preact';
import { DOODLE_MARGIN, DOODLE_PAPER, DOODLE_PEN, DOODLE_SIDE } from '../../board/art/doodle';

/** SVG for a doodle on its paper, which is a square of `side` round the origin. `path` is in the grid's units. */
export function DoodlePaper({ path, ink, side }: { path: string; ink: string; side: number }): VNode {
  const middle = DOODLE_SIDE / 2 - DOODLE_MARGIN;
  return (
    <g transform={`scale(${side / DOODLE_SIDE}) translate(${-middle} ${-middle})`}>
      <rect
        x={-DOODLE_MARGIN}
        y={-DOODLE_MARGIN}
        width={DOODLE_SIDE}
        height={DOODLE_SIDE}
        rx="13"
        fill={DOODLE_PAPER}
      />
      <path
        class="doodle"
        d={path}
        fill="none"
        stroke={ink}
        stroke-width={DOODLE_PEN}
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </g>
  );
}
