import type { Profile } from '@tabletop-tanks/shared/player/views';
import type { ComponentChildren, VNode } from 'preact';

export interface ProfileProps {
  readonly profile: Profile;
  /** Loads the profile again. */
  readonly refresh: () => void;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
