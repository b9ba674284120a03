import type { VNode } from 'preact';
import type { Scene } from '../../games/common/game-view';
import { Beside } from '../../games/common/scene';
import type { Stage } from '../../board/stage';

const HAND_PIXELS = 30;

/** An animated hand that demonstrates the game's main gesture on the board. */
export function GestureCue({ scene, stage }: { scene: Scene; stage: Stage }): VNode | null {
  const { scale } = stage.projection.value;
  const gesture = scene.gesture();
  if (!gesture) return null;
  const ends = [gesture.to ?? gesture.from, gesture.from];
  const [from, to] = [stage.camera.toWindow(gesture.from), stage.camera.toWindow(gesture.to ?? gesture.from)];
  return (
    <>
      <svg
        class="gesture"
        aria-hidden="true"
        style={{ left: from.x, top: from.y, '--to': `${to.x - from.x}px, ${to.y - from.y}px` }}
      >
        <path class="stroke" d={`M0 0L${to.x - from.x} ${to.y - from.y}`} />
        <circle r="11" />
        <path class="hand" d="M-3 3a3 3 0 0 1 6 0v9l11 2q3 1 3 4l-2 13H1l-10-13q2-4 6 1z" />
      </svg>
      <Beside
        stage={stage}
        subject={ends.map((end) => ({ ...end, radius: HAND_PIXELS / scale }))}
        others={gesture.clearOf}
      >
        <p class="gesture-note">{gesture.text}</p>
      </Beside>
    </>
  );
}
