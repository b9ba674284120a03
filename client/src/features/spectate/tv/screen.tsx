import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { isVisible } from '../../../board/playback/visibility';
import { suppressBuzz } from '../../../board/sound/buzz';
import { t as common } from '../../../text';
import { asContainer, IconButton } from '../../../ui/controls';
import { SettingsButton, useTitle } from '../../../ui/page';
import { WatchingOptions } from '../audience/options';
import { t } from '../text';
import { MusicVolume, SoundPrompt } from './music';
import { screenOptions } from './screen-options';
import './screen.css';

const IDLE_MS = 4000;

interface ScreenProps {
  readonly title: string;
  /** Extra buttons for the toolbar, which appears on input. Null hides the toolbar. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Keeps the display on. Browsers allow this only over HTTPS, and release the lock when the page is hidden. */
function useWakeLock(): void {
  useEffect(() => {
    if (!isVisible.value || !('wakeLock' in navigator)) return undefined;
    const lock = navigator.wakeLock.request().catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [isVisible.value]);
}

/** The page layout for a television. */
export function Screen({ title, tools, children }: ScreenProps): VNode {
  useTitle(title);
  useWakeLock();
  useEffect(suppressBuzz, []);
  const hasRecentInput = useRecentInput();
  const look = [
    'screen always-dark',
    screenOptions.isTransparent() && 'transparent',
    !hasRecentInput && 'at-rest',
  ];
  return (
    <div class={look.filter(Boolean).join(' ')}>
      <main ref={asContainer} tabIndex={-1}>
        {children}
        {tools !== null && !screenOptions.isTransparent() && <SoundPrompt />}
      </main>
      {tools !== null && (
        <nav class="row wrap screen-tools" aria-label={t('screen-tools')}>
          <Link href="/" class="button square" aria-label={common('product')}>
            <img src="icon.svg" alt="" />
          </Link>
          {tools}
          <WatchingOptions />
          <MusicVolume />
          {document.fullscreenEnabled && (
            <IconButton
              icon="whole"
              label={t('full-screen')}
              onClick={() =>
                void (document.fullscreenElement
                  ? document.exitFullscreen()
                  : document.documentElement.requestFullscreen())
              }
            />
          )}
          <SettingsButton />
        </nav>
      )}
    </div>
  );
}

export function ScreenMessage({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="screen-message">
      <h1>{title}</h1>
      {children}
    </div>
  );
}

/** True for a moment after the pointer or a key was last used. */
function useRecentInput(): boolean {
  const [hasRecentInput, setRecentInput] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    const onInput = (): void => {
      setRecentInput(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setRecentInput(false), IDLE_MS);
    };
    for (const type of ['pointermove', 'click', 'keydown'])
      window.addEventListener(type, onInput, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return hasRecentInput;
}
