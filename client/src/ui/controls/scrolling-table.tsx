import type { ComponentChildren, VNode } from 'preact';

/** Lets a wide table scroll sideways, by keyboard too, without scrolling the page. */
export function ScrollingTable({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="table-frame" role="group" tabIndex={0} aria-label={label}>
      {children}
    </div>
  );
}
