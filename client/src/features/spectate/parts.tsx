// What a match's own page shows of the show. Its code loads only once somebody watches or shares.
import type { VNode } from 'preact';
import { lazy, Nothing } from '../../ui/controls';

const extra = <Props extends object>(
  load: () => Promise<(props: Props) => VNode>,
): ((props: Props) => VNode) => lazy(load, Nothing, Nothing);

export const AimSwitch = extra(async () => (await import('./audience/aim-switch')).AimSwitch);
export const Sidelines = extra(async () => (await import('./audience/sidelines')).Sidelines);
export const WatcherBar = extra(async () => (await import('./audience/watcher-bar')).WatcherBar);
export const ShareDialog = lazy(async () => (await import('./moments/share-dialog')).ShareDialog, Nothing);
