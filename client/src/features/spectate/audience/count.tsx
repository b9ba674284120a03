import type { VNode } from 'preact';
import { t } from '../../../text';
import { Icon } from '../../../ui/controls';

export function AudienceCount({ count }: { count: number }): VNode {
  return (
    <>
      <Icon name="eye" />
      <span class="long">{t('watching', { count })}</span>
      <span class="short" aria-hidden="true">
        {count}
      </span>
    </>
  );
}
