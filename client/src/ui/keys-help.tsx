import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../text';
import { Dialog, useWindowEvent } from './controls';

export type KeyHelp = readonly [keys: string, effect: string];

/** The current page's shortcuts, listed before the global ones. */
const pageKeys = signal<readonly KeyHelp[]>([]);

export function usePageKeys(list: () => readonly KeyHelp[]): void {
  useEffect(() => {
    const keys = (pageKeys.value = list());
    return () => {
      if (pageKeys.value === keys) pageKeys.value = [];
    };
  }, []);
}

/** Opens on `?`. */
export function KeysHelp(): VNode | null {
  const [isOpen, setOpen] = useState(false);
  useWindowEvent('keydown', ({ key, target }) => {
    const isTyping =
      target instanceof Element && target.matches('input[type=text], input[type=password], textarea');
    if (key === '?' && !isTyping) setOpen(true);
  });
  if (!isOpen) return null;
  const keys: readonly KeyHelp[] = [
    ...pageKeys.value,
    ['Tab', t('key-tab')],
    ['Esc', t('key-escape')],
    ['?', t('key-help')],
  ];
  return (
    <Dialog title={t('keys')} onClose={() => setOpen(false)}>
      <dl class="key-list">
        {keys.map(([key, effect]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
