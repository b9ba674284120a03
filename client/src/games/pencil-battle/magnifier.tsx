import { TANK_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import { LINE_WIDTH } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import type { Call, Mark, State } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { advance, bearing } from '@tabletop-tanks/shared/geometry/point';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Disc, Stage } from '../../board/stage';
import { centredBox, fillBox, stroke, withTransform, type Art } from '../../ui/canvas';
import { Picture, useJustChanged } from '../../ui/controls';
import { Beside } from '../common/scene';
import { headingOfTank } from './art/forces';
import { inside, leadOf, PAPER, rimOf } from './art/graphite';
import { paintLine } from './art/ink';
import { paintTarget } from './art/tanks';
import { callToShow } from './close-call';
import { targetOf } from './pieces';
import { t } from './text';

const LENS_MM = 14;
const SHOWN_MS = 4000;

/** Draws the magnified close call with only the target and the new line, since older marks would confuse it. */
function lensArt(state: State, mark: Mark, { target, at: focus }: Call, rotation: number): Art {
  const { seat, body } = targetOf(state, mark.seat, { target });
  return {
    box: centredBox(LENS_MM),
    paint(pen) {
      fillBox(pen, PAPER, -LENS_MM, -LENS_MM, 2 * LENS_MM, 2 * LENS_MM);
      withTransform(pen, { x: 0, y: 0 }, rotation, () => {
        const inwards = bearing(focus, body?.centre ?? focus);
        const middle = advance(focus, inwards, LENS_MM / 5);
        // The gun points away from the line, so that it hides nothing.
        const stance = target === 'bunker' ? null : { facing: headingOfTank(state, target), aim: inwards };
        pen.translate(-middle.x, -middle.y);
        if (body) withTransform(pen, body.centre, 0, () => paintTarget(pen, { ...body, seat }, stance));
        // Highlighter marks the part of the line that is inside the target.
        pen.globalCompositeOperation = 'multiply';
        if (body) inside(pen, rimOf(body), () => stroke(pen, '#ffe01f', 2.6, mark.line));
        pen.globalCompositeOperation = 'source-over';
        stroke(pen, leadOf(mark.seat), LINE_WIDTH, mark.line);
        paintLine(pen, mark);
      });
    },
  };
}

export function Magnifier({
  stage,
  state,
  mark,
  isPlaying,
  clearOf,
}: {
  stage: Stage;
  state: State;
  mark: Mark | undefined;
  /** A kill's verdict is not shown ahead of its blast. */
  isPlaying: boolean;
  clearOf: readonly Disc[];
}): VNode | null {
  const call = callToShow(mark);
  const isShown = useJustChanged(call && JSON.stringify(call.at), SHOWN_MS);
  const art = useMemo(
    () => mark && call && lensArt(state, mark, call, stage.projection.peek().rotation),
    [call],
  );
  if (!isShown || !call || !art) return null;
  return (
    <Beside stage={stage} subject={[{ ...call.at, radius: 2 * TANK_WIDTH }]} others={clearOf}>
      <figure class="magnifier" role="status">
        <Picture art={art} pixels={360} label={t('magnifier')} />
        <figcaption class={isPlaying && call.verdict === 'kill' ? 'unseen' : 'card stack none'}>
          <strong>{t(call.verdict)}</strong>
          <small>{t(`${call.verdict}-why`)}</small>
        </figcaption>
      </figure>
    </Beside>
  );
}
