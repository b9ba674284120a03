import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { wantsNotification, wantsSound } from '../../preferences';
import { t } from '../../text';
import { Problem, Toggle } from '../parts/fields';

export function AlertSettings(): VNode {
  const [isDenied, setDenied] = useState(false);
  const ask = async (isWanted: boolean): Promise<void> => {
    wantsNotification.value = isWanted;
    const isGranted =
      isWanted && 'Notification' in window && (await Notification.requestPermission()) === 'granted';
    wantsNotification.value = isGranted;
    setDenied(isWanted && !isGranted);
  };
  return (
    <div>
      <Toggle
        label={t('alert-sound')}
        value={wantsSound.value}
        onChange={(value) => (wantsSound.value = value)}
      />
      <Toggle
        label={t('alert-notify')}
        value={wantsNotification.value}
        onChange={(value) => void ask(value)}
      />
      <Problem text={isDenied ? t('no-notifications') : null} />
    </div>
  );
}
