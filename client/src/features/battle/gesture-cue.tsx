import type { VNode } from 'preact';
import type { Stage } from '../../board/stage';
import type { Scene } from '../../games/common/game-view';

/** An animated hand that demonstrates the game's main gesture on the board. The prompt says it in words. */
export function GestureCue({ scene, stage }: { scene: Scene; stage: Stage }): VNode | null {
  // Reading the projection makes the hand follow the camera.
  const gesture = (stage.projection.value, scene.gesture());
  if (!gesture) return null;
  const [from, to] = [stage.camera.toWindow(gesture.from), stage.camera.toWindow(gesture.to ?? gesture.from)];
  return (
    <svg
      class="gesture"
      aria-hidden="true"
      style={{ left: from.x, top: from.y, '--to': `${to.x - from.x}px, ${to.y - from.y}px` }}
    >
      <path class="stroke" d={`M0 0L${to.x - from.x} ${to.y - from.y}`} />
      <circle r="11" />
      <path class="hand" d="M-3 3a3 3 0 0 1 6 0v9l11 2q3 1 3 4l-2 13H1l-10-13q2-4 6 1z" />
    </svg>
  );
}
