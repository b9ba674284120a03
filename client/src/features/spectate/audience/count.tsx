import type { VNode } from 'preact';
import { Icon } from '../../../ui/controls';
import { t } from '../../../text';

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
