import type { VNode } from 'preact';
import {
  mutesReactions,
  seesChancesWhenOut,
  watchesAids,
  watchesChances,
  type Preference,
} from '../../../data/storage/preferences';
import { Toggle } from '../../../ui/controls';
import { t } from '../text';

/** A player who is out has a setting of their own, which starts on. */
export function chancesSetting(isPlayer: boolean): Preference<boolean> {
  return isPlayer ? seesChancesWhenOut : watchesChances;
}

/** A player who is out is offered no aids, which could help a partner. */
export function WatchingOptions({
  hasAids = true,
  isPlayer = false,
}: {
  hasAids?: boolean;
  isPlayer?: boolean;
}): VNode {
  const chances = chancesSetting(isPlayer);
  return (
    <>
      <Toggle
        label={t('show-reactions')}
        value={!mutesReactions.value}
        onChange={(isOn) => (mutesReactions.value = !isOn)}
      />
      <Toggle label={t('show-chances')} value={chances.value} onChange={(isOn) => (chances.value = isOn)} />
      {!isPlayer && (
        <Toggle
          label={t('show-aids')}
          value={hasAids && watchesAids.value}
          disabled={!hasAids}
          onChange={(isOn) => (watchesAids.value = isOn)}
        />
      )}
    </>
  );
}
