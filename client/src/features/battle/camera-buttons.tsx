import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { IconButton } from '../../ui/controls';
import type { Stage } from '../../board/stage';
import { t } from '../../text';

const ZOOM_STEP = 1.6;

export function CameraButtons({ stage: { camera, projection } }: { stage: Stage }): VNode {
  const showsWhole = useComputed(() => (projection.value, camera.showsWhole)).value;
  const mayResume = showsWhole && !camera.isFollowing.value;
  return (
    <div class="zoom">
      <IconButton
        icon={mayResume ? 'follow' : 'whole'}
        label={t(mayResume ? 'follow-fight' : 'show-whole')}
        onClick={() => (mayResume ? camera.resume() : camera.showMiddle(1))}
      />
      <IconButton icon="zoom-in" repeats label={t('zoom-in')} onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <IconButton
        icon="zoom-out"
        repeats
        label={t('zoom-out')}
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
    </div>
  );
}
