import type { GameTypes } from '@tabletop-tanks/shared/engine/game';
import { crownedSeats } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { seatStyleOf } from '../../../board/art/seat-style';
import type { Drawing } from '../../../board/stage/textures';
import { t } from '../../../text';
import { centredBox, fillBox, label, labelWidth, type Pen } from '../../../ui/canvas';
import type { SceneContext } from '../game-view';

const [GOLD, INK] = ['#ffd21f', '#1c130a'];
/** The badge is drawn for a tank of this radius, and scaled. */
const UNIT = 10;
const CROWN = 'M-4.6 0-5.6-7-2.6-4.2 0-8.4 2.6-4.2 5.6-7 4.6 0Z';

function paintOwnMark(pen: Pen, seat: Seat, word: string): void {
  for (const [colour, width] of [
    [INK, 2.6],
    ['#ffffff', 1.9],
    [seatStyleOf(seat).colour, 0.7],
  ] as const) {
    [pen.strokeStyle, pen.lineWidth] = [colour, width];
    pen.beginPath();
    pen.arc(0, 0, 1.15 * UNIT, 0, 2 * Math.PI);
    pen.stroke();
  }
  const width = labelWidth(word, 6) + 4;
  fillBox(pen, INK, -width / 2 - 0.5, 9, width + 1, 8, 4);
  fillBox(pen, '#ffffff', -width / 2, 9.5, width, 7, 3.5);
  label(pen, word, 0, 13.3, 6, INK);
}

function paintCrown(pen: Pen): void {
  pen.translate(0, -0.8 * UNIT);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [GOLD, INK, 0.9, 'round'];
  pen.fill(new Path2D(CROWN));
  pen.stroke(new Path2D(CROWN));
}

/** What marks a tank in a party: a ring and "You" for the viewer's own, and a crown for the leader's. */
export function partyBadge<Types extends GameTypes>(
  { state, ownSeat }: Pick<SceneContext<Types>, 'state' | 'ownSeat'>,
  seat: Seat,
  radius: number,
): Drawing | null {
  if (!state.value.party) return null;
  const isOwn = ownSeat?.value === seat && !state.value.party.seats[seat]?.hasLeft;
  const [word, isCrowned] = [isOwn ? t('you-tag') : '', crownedSeats(state.value).includes(seat)];
  if (!isOwn && !isCrowned) return null;
  const paint = (pen: Pen): void => {
    pen.scale(radius / UNIT, radius / UNIT);
    if (isOwn) paintOwnMark(pen, seat, word);
    if (isCrowned) paintCrown(pen);
  };
  return {
    key: `badge ${radius} ${isOwn ? seat : ''} ${word} ${isCrowned}`,
    art: () => ({ box: centredBox(3.6 * radius), paint }),
  };
}
