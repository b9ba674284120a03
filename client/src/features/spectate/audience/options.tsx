import type { VNode } from 'preact';
import { mutesReactions, watchesAids, watchesChances } from '../../../data/storage/preferences';
import { Toggle } from '../../../ui/controls';
import { t } from '../text';

export function WatchingOptions({ hasAids = true }: { hasAids?: boolean }): VNode {
  return (
    <>
      <Toggle
        label={t('show-reactions')}
        value={!mutesReactions.value}
        onChange={(isOn) => (mutesReactions.value = !isOn)}
      />
      <Toggle
        label={t('show-chances')}
        value={watchesChances.value}
        onChange={(isOn) => (watchesChances.value = isOn)}
      />
      <Toggle
        label={t('show-aids')}
        value={hasAids && watchesAids.value}
        disabled={!hasAids}
        onChange={(isOn) => (watchesAids.value = isOn)}
      />
    </>
  );
}
