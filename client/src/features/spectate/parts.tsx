// Spectator features for the match page. They load only once someone watches or shares.
import type { VNode } from 'preact';
import { lazy, Nothing } from '../../ui/controls';

const extra = <Props extends object>(
  load: () => Promise<(props: Props) => VNode>,
): ((props: Props) => VNode) => lazy(load, Nothing, Nothing);

export const AimSwitch = extra(async () => (await import('./audience/aim-switch')).AimSwitch);
export const Sidelines = extra(async () => (await import('./audience/watcher-bar')).Sidelines);
export const WatcherBar = extra(async () => (await import('./audience/watcher-bar')).WatcherBar);
export const ShareDialog = lazy(async () => (await import('./moments/share-dialog')).ShareDialog, Nothing);
