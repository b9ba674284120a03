// Placeholders for a part of the page that is loading, or has failed to load.
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { recovery, tryAgain } from '../../data/net/reload';
import { t } from '../../text';
import { useTimeout } from './timer-hooks';

const SLOW_AFTER_MS = 10_000;

export function RetryButton({ onClick = tryAgain }: { onClick?: () => void }): VNode {
  return (
    <button type="button" class="primary" onClick={onClick}>
      {t('try-again')}
    </button>
  );
}

export function LoadingLine(): VNode {
  const [isSlow, setSlow] = useState(false);
  useTimeout(() => setSlow(true), SLOW_AFTER_MS, []);
  return (
    <div class="stack">
      <p class="muted" role="status">
        {t(isSlow ? 'loading-slowly' : 'loading')}
      </p>
      {isSlow && <RetryButton />}
    </div>
  );
}

export function LoadFailure(): VNode {
  if (recovery.value === 'trying') return <LoadingLine />;
  return (
    <div class="stack">
      <p role="alert">{t(recovery.value === 'no-server' ? 'awaiting-server' : 'load-failed')}</p>
      <RetryButton />
    </div>
  );
}

/** Shows `fallback` in place of children that have thrown, and leaves the rest of the page working. */
export function Boundary({ fallback, children }: { fallback: VNode; children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((thrown) => console.error(thrown)) as [unknown, unknown];
  return error ? fallback : <>{children}</>;
}
