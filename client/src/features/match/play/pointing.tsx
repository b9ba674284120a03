import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Notices } from '@tabletop-tanks/shared/protocol/messages';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seatStyleOf } from '../../../board/art/seat-style';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { useTimeout } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';
import { Marker } from '../../battle/marker';
import { PointPicker } from '../../battle/point-picker';
import { useStage } from '../../battle/use-scene';

const SHOWN_MS = 6000;

/** An overlay that marks the point a partner pointed at, and while `isAiming` lets the player pick one. */
export function Pointing({
  isAiming,
  onDone,
  ...props
}: PlayProps & { isAiming: boolean; onDone: () => void }): VNode {
  const { session, view } = props;
  const stage = useStage();
  const pointed = session.pointed.value;
  const [faded, setFaded] = useState<Notices['pointed'] | null>(null);
  useTimeout(() => setFaded(pointed), SHOWN_MS, [pointed]);
  const shown = pointed === faded ? null : pointed;
  const point = (inWindow: Point): void => {
    if (stage) session.send('point', view.coordinates.fromWorld(stage.camera.toWorld(inWindow)));
    onDone();
  };
  return (
    <>
      <p class="unseen" role="status">
        {shown &&
          t('points-at', {
            name: at(seatNames(props.room.seats), shown.seat),
            place: view.coordinates.describe(shown),
          })}
      </p>
      {stage && shown && (
        <Marker
          stage={stage}
          point={view.coordinates.toWorld(shown)}
          colour={seatStyleOf(shown.seat).colour}
          look="pointed"
        />
      )}
      {isAiming && (
        <PointPicker help={t('point-help')} keys={t('point-keys')} onPoint={point} onCancel={onDone} />
      )}
    </>
  );
}
