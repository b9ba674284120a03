import type { ComponentChildren, VNode } from 'preact';

/** A table that is too wide scrolls inside this, by the keyboard too, and the page does not. */
export function ScrollingTable({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="table-frame" role="group" tabIndex={0} aria-label={label}>
      {children}
    </div>
  );
}
