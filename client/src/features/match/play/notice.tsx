import type { ComponentChildren, VNode } from 'preact';

export function Notice({ text, children }: { text: string; children: ComponentChildren }): VNode {
  return (
    <div class="stack tight" role="status">
      <p class="hint">{text}</p>
      <div class="row wrap fill">{children}</div>
    </div>
  );
}
