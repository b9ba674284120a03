import { minBy } from '@tabletop-tanks/shared';
import {
  bodyOf,
  bunkerOf,
  CLOSE_CALL,
  otherSide,
  type Call,
  type Mark,
  type State,
} from '@tabletop-tanks/shared/games/pencil-battle';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { centredBox, placed, slab, type Art } from '../../kit/art';
import { Picture } from '../../kit/controls';
import { paintMark, paintTank } from './art/ink';
import { PAPER } from './art/paper';
import { t } from './text';

const LENS_MM = 7;
const SHOWN_MS = 5000;

/** Only the target and the line, so that older marks cannot muddle the verdict. */
function lensArt(state: State, mark: Mark, { target, at: focus }: Call, rotation: number): Art {
  const seat = otherSide(mark.seat);
  const body = target === 'bunker' ? bunkerOf(state.options, seat) : bodyOf(state, target);
  return {
    box: centredBox(LENS_MM),
    paint(pen) {
      slab(pen, PAPER, -LENS_MM, -LENS_MM, 2 * LENS_MM, 2 * LENS_MM);
      placed(pen, { x: 0, y: 0 }, rotation, () => {
        pen.translate(-focus.x, -focus.y);
        if (body) paintTank(pen, body, seat);
        paintMark(pen, mark, 1);
      });
    },
  };
}

export function Magnifier({
  state,
  rotation,
  isAiming,
}: {
  state: State;
  rotation: number;
  isAiming: boolean;
}): VNode | null {
  const [shown, setShown] = useState<{ art: Art; verdict: Call['verdict'] } | null>(null);
  const mark = state.marks.at(-1);
  useEffect(() => {
    const close = mark?.calls.filter(({ depth }) => Math.abs(depth) <= CLOSE_CALL) ?? [];
    if (!mark || close.length === 0) return setShown(null);
    const call = minBy(close, ({ depth }) => Math.abs(depth));
    setShown({ art: lensArt(state, mark, call, rotation), verdict: call.verdict });
  }, [mark]);
  useEffect(() => {
    const timer = setTimeout(() => setShown(null), isAiming ? 0 : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown, isAiming]);
  return (
    shown && (
      <figure class="magnifier" role="status">
        <Picture art={shown.art} pixels={360} label={t('magnifier')} />
        <figcaption class="card stack none">
          <strong>{t(shown.verdict)}</strong>
          <small>{t(`${shown.verdict}-why`)}</small>
        </figcaption>
      </figure>
    )
  );
}
