import { leadersOf, type Outcome } from '@tabletop-tanks/shared/engine/ending';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import { language } from '../../../data/language';
import { gameName } from '../../../games/registry';
import { t as common } from '../../../text';
import { fillBox, label, labelWidth, withTransform, type Art, type Pen } from '../../../ui/canvas';
import { asRuled, reasonInWords, resultInWords } from '../../battle/result';
import { namesAt, type ShownMatch } from '../../battle/shown-match';

/** The size that chat apps show without cropping. */
const SIZE = { width: 1200, height: 630 };
const FIELD_WIDTH = 690;
const MARGIN = 24;
const TEXT = { middle: (FIELD_WIDTH + SIZE.width) / 2, width: SIZE.width - FIELD_WIDTH - 2 * MARGIN };
const REASON = { size: 26, lines: 5 };

/** Draws a centred line of text, shrunk to fit if needed. */
function line(pen: Pen, text: string, y: number, size: number, colour: string): void {
  label(pen, text, TEXT.middle, y, Math.min(size, TEXT.width / labelWidth(text, 1)), colour);
}

function wrapped(text: string, size: number): string[] {
  const lines = [''];
  for (const { segment, isWordLike } of new Intl.Segmenter(language, { granularity: 'word' }).segment(text)) {
    const current = lines.pop() ?? '';
    const isFull = isWordLike === true && labelWidth(current + segment, size) > TEXT.width - size;
    lines.push(...(isFull ? [current, segment] : [current + segment]));
  }
  return lines;
}

function paintField(pen: Pen, { box, paint }: Art): void {
  const scale = Math.min((FIELD_WIDTH - 2 * MARGIN) / box.width, (SIZE.height - 2 * MARGIN) / box.height);
  fillBox(pen, '#b98a58', 0, 0, FIELD_WIDTH, SIZE.height);
  withTransform(pen, { x: FIELD_WIDTH / 2, y: SIZE.height / 2 }, 0, () => {
    pen.scale(scale, scale);
    pen.translate(-box.x - box.width / 2, -box.y - box.height / 2);
    paint(pen);
  });
}

/** Draws the final state beside the result. It is made for sharing, so it never says “you”. */
export function resultArt(own: ShownMatch, onBoard: Outcome): Art {
  const outcome = asRuled(own, onBoard);
  const shown = { ...own, ownSeats: [] };
  const { view, timeline, options } = shown;
  const { state } = timeline.history.cueAt(timeline.history.lastSeq);
  const leaders = leadersOf(outcome);
  return {
    box: { x: 0, y: 0, ...SIZE },
    paint(pen) {
      fillBox(pen, '#1f241b', 0, 0, SIZE.width, SIZE.height);
      paintField(pen, view.picture(state));
      fillBox(
        pen,
        seatStyleOf(outcome.result === 'win' ? outcome.winner : null).dark,
        FIELD_WIDTH,
        0,
        SIZE.width,
        270,
      );
      leaders.forEach((seat, index) =>
        withTransform(pen, { x: TEXT.middle + 104 * (index - (leaders.length - 1) / 2), y: 92 }, 0, () => {
          const seatStyle = seatStyleOf(seat);
          fillBox(pen, seatStyle.colour, -46, -46, 92, 92, 24);
          paintEmblem(
            pen,
            { ...seatStyle, emblem: (options && view.emblem?.(options, seat)) ?? seatStyle.emblem },
            32,
            '#fff',
          );
        }),
      );
      line(pen, resultInWords(shown, outcome), 204, 68, '#fff');
      line(pen, namesAt(shown).join(' · '), 316, 34, '#f2b632');
      wrapped(reasonInWords(shown, outcome), REASON.size)
        .slice(0, REASON.lines)
        .forEach((text, row) => line(pen, text, 376 + 35 * row, REASON.size, '#efeadb'));
      line(pen, `${gameName(view.module.rules.id)} · ${common('product')}`, 590, 26, '#b0ac98');
    },
  };
}
