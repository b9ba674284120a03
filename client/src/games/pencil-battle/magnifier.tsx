import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import type { Call, Mark, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stage } from '../../board/stage';
import { centredBox, fillBox, withTransform, type Art } from '../../ui/canvas';
import { Picture, useJustChanged } from '../../ui/controls';
import { Beside } from '../common/scene';
import { paintMark, paintTank } from './art/ink';
import { PAPER } from './art/paper';
import { callToShow } from './close-call';
import { piecesOf, targetOf } from './pieces';
import { t } from './text';

const LENS_MM = 7;
const SHOWN_MS = 5000;

/** Draws the magnified close call with only the target and the new line, since older marks would confuse it. */
function lensArt(state: State, mark: Mark, { target, at: focus }: Call, rotation: number): Art {
  const { seat, body } = targetOf(state, mark.seat, { target });
  return {
    box: centredBox(LENS_MM),
    paint(pen) {
      fillBox(pen, PAPER, -LENS_MM, -LENS_MM, 2 * LENS_MM, 2 * LENS_MM);
      withTransform(pen, { x: 0, y: 0 }, rotation, () => {
        pen.translate(-focus.x, -focus.y);
        if (body) paintTank(pen, body, seat);
        paintMark(pen, mark, 1);
      });
    },
  };
}

export function Magnifier({ stage, state }: { stage: Stage; state: State }): VNode | null {
  const mark = state.marks.at(-1);
  const call = callToShow(mark);
  const isShown = useJustChanged(call && JSON.stringify(call), SHOWN_MS);
  const art = useMemo(
    () => mark && call && lensArt(state, mark, call, stage.projection.peek().rotation),
    [call],
  );
  if (!isShown || !call || !art) return null;
  return (
    <Beside stage={stage} subject={[{ ...call.at, radius: 2 * TANK_WIDTH }]} others={piecesOf(state)}>
      <figure class="magnifier" role="status">
        <Picture art={art} pixels={360} label={t('magnifier')} />
        <figcaption class="card stack none">
          <strong>{t(call.verdict)}</strong>
          <small>{t(`${call.verdict}-why`)}</small>
        </figcaption>
      </figure>
    </Beside>
  );
}
