// Spectator features for the match page. They load only once someone watches or shares.
import type { VNode } from 'preact';
import { lazy, Nothing } from '../../ui/controls';

const extra = <Props extends object>(
  load: () => Promise<(props: Props) => VNode>,
): ((props: Props) => VNode) => lazy(load, Nothing, Nothing);

export const AimSwitch = extra(async () => (await import('./audience/aim-switch')).AimSwitch);
export const SpectatorOverlay = extra(
  async () => (await import('./audience/spectator-controls')).SpectatorOverlay,
);
export const SpectatorBar = extra(async () => (await import('./audience/spectator-controls')).SpectatorBar);
export const ShareDialog = lazy(async () => (await import('./moments/share-dialog')).ShareDialog, Nothing);
