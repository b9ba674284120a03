import type { VNode } from 'preact';
import { t } from '../text';
import { entrantName } from '../wording';
import type { DrawnEvent } from './props';

export function Cup(): VNode {
  return (
    <svg class="cup" viewBox="0 0 48 48" aria-hidden="true">
      <path d="M13 11H6c0 9 4 12 9 13M35 11h7c0 9-4 12-9 13" fill="none" />
      <path d="M21 30h6v7h-6zM12 6h24v10c0 9-5 15-12 15s-12-6-12-15z" />
      <path d="M15 37h18l2 6H13z" />
      <path class="shine" d="M18 11v6c0 3 1 5 2 7" />
    </svg>
  );
}

export function Champion(props: DrawnEvent): VNode {
  const { winner } = props.event;
  if (winner === null) return <p class="muted">{t('no-champion')}</p>;
  return (
    <div class="champion row" role="status">
      <Cup />
      <h3>{t('is-champion', { name: entrantName(props, winner) })}</h3>
    </div>
  );
}
