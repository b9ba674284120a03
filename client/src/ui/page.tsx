import { signal } from '@preact/signals';
import type { Profile } from '@tabletop-tanks/shared/player/views';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { recover, recovery } from '../data/net/reload';
import { t } from '../text';
import { Icon, IconButton, LoadFailure, LoadingLine, RetryButton } from './controls';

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

export const areSettingsOpen = signal(false);

export function SettingsButton(): VNode {
  return <IconButton icon="sliders" label={t('settings')} onClick={() => (areSettingsOpen.value = true)} />;
}

interface PageProps {
  readonly title?: string;
  /** Shown at the right of the top bar. */
  readonly tools?: ComponentChildren;
  readonly layout?: 'document' | 'play';
  /** Put first in the tab's title, with a dot on its icon. */
  readonly alert?: string;
  readonly children: ComponentChildren;
}

export function useTitle(title?: string, alert?: string): void {
  useEffect(() => {
    document.title = (alert ? `${alert} · ` : '') + (title ? `${title} · ${t('product')}` : t('product'));
    document.querySelector('link[rel=icon]')?.setAttribute('href', alert ? 'icon-turn.svg' : 'icon.svg');
  }, [title, alert]);
}

export function Page({ title, alert, tools, layout = 'document', children }: PageProps): VNode {
  useTitle(title, alert);
  return (
    <div class={`page page-${layout}`}>
      <header class="top-bar">
        <Link href="/" class="brand" aria-label={t('product')}>
          <img src="icon.svg" alt="" width="30" height="30" />
          <span>{t('product')}</span>
        </Link>
        <div class="row none">
          {tools}
          {layout === 'document' && (
            <Link href="/me" class="button square" title={t('me')} aria-label={t('me')}>
              <Icon name="person" />
            </Link>
          )}
          <SettingsButton />
        </div>
      </header>
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}

export function LoadingPage(): VNode {
  return (
    <Page>
      <div class="message">
        <LoadingLine />
      </div>
    </Page>
  );
}

export function MessagePage({ title, text, action }: { title: string; text: string; action?: VNode }): VNode {
  return (
    <Page title={title}>
      <div class="message card">
        <h1>{title}</h1>
        <p>{text}</p>
        {action ?? (
          <Link href="/" class="button primary">
            {t('go-home')}
          </Link>
        )}
      </div>
    </Page>
  );
}

export function MissingPage(): VNode {
  return <MessagePage title={t('no-page-title')} text={t('no-page-text')} />;
}

/** `text` is the server's error message. Without one, the page reloads once the server answers. */
export function TroublePage({ text }: { text?: string }): VNode {
  useEffect(() => {
    if (text === undefined) void recover();
  }, [text]);
  if (text !== undefined)
    return <MessagePage title={t('trouble-title')} text={text} action={<RetryButton />} />;
  if (recovery.value === 'idle' || recovery.value === 'trying') return <LoadingPage />;
  return (
    <Page title={t('trouble-title')}>
      <div class="message card">
        <h1>{t('trouble-title')}</h1>
        <LoadFailure />
      </div>
    </Page>
  );
}
