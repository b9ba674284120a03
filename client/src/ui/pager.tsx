import type { VNode } from 'preact';
import { IconButton } from './controls';

interface PagerProps {
  readonly offset: number;
  readonly pageSize: number;
  readonly hasMore: boolean;
  readonly labels: readonly [previous: string, next: string];
  readonly onChange: (offset: number) => void;
}

/** Shows nothing for a list of one page. */
export function Pager({
  offset,
  pageSize,
  hasMore,
  labels: [previous, next],
  onChange,
}: PagerProps): VNode | null {
  if (offset === 0 && !hasMore) return null;
  return (
    <div class="row pager">
      <IconButton
        icon="back"
        label={previous}
        disabled={offset === 0}
        onClick={() => onChange(offset - pageSize)}
      />
      <output>{offset / pageSize + 1}</output>
      <IconButton
        icon="forward"
        label={next}
        disabled={!hasMore}
        onClick={() => onChange(offset + pageSize)}
      />
    </div>
  );
}
