import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../text';
import { IconButton } from './controls';

export const areSettingsOpen = signal(false);

export function SettingsButton(): VNode {
  return <IconButton icon="sliders" label={t('settings')} onClick={() => (areSettingsOpen.value = true)} />;
}
