import type { VNode } from 'preact';
import { t } from '../../text';
import { useLoaded } from './use-loaded';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<(props: Props) => VNode>,
  Waiting: () => VNode = LoadingLine,
): (props: Props) => VNode {
  return function Lazy(props) {
    const Loaded = useLoaded(load);
    return Loaded ? <Loaded {...props} /> : <Waiting />;
  };
}

export function LoadingLine(): VNode {
  return (
    <p class="muted" role="status">
      {t('loading')}
    </p>
  );
}
