import { CLASSES } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { range } from 'es-toolkit';
import { badgeArt, stacked, type Badge } from '../../../board/art/badge';
import { paintEmblem, seatStyleOf } from '../../../board/art/seat-style';
import { disc, fillBox, label, labelWidth, withTransform, type Art } from '../../../ui/canvas';
import { EMP_COLOUR } from './tank';

const TEXT_SIZE = 10;
const EMBLEM_ROOM = 13;
const PIP = 5;
const MOST_PIPS_IN_A_ROW = 10;

function plateArt({ seat, design, hitPoints, disabled }: Tank, name: string, width: number): Art {
  const side = seatStyleOf(seat);
  const full = CLASSES[design.class].hitPoints;
  const rows = Math.ceil(full / MOST_PIPS_IN_A_ROW);
  const [across, height] = [full / rows, 15 + rows * PIP];
  return {
    box: { x: 0, y: 0, width, height },
    paint(pen) {
      fillBox(pen, disabled ? EMP_COLOUR : '#14180f', 0, 0, width, height, 4);
      fillBox(pen, side.dark, 0.7, 0.7, width - 1.4, 12.3, 3.4);
      fillBox(pen, side.colour, 0.7, 0.7, EMBLEM_ROOM - 1, 12.3, 3.4);
      withTransform(pen, { x: EMBLEM_ROOM / 2, y: 7 }, 0, () => paintEmblem(pen, side, 4.6, '#fff'));
      label(pen, name, (width + EMBLEM_ROOM - 1) / 2, 7.6, TEXT_SIZE, '#fff');
      for (const pip of range(full)) {
        const [x, y] = [
          width / 2 + ((pip % across) + 0.5 - across / 2) * PIP,
          16.4 + Math.floor(pip / across) * PIP,
        ];
        disc(pen, pip < hitPoints ? '#9bf07a' : '#565c50', x, y, pip < hitPoints ? 2 : 1.2);
      }
    },
  };
}

/** Draws a tank's tag in CSS pixels: its emblem, name and hit points, with any badges below. */
export function tagArt(tank: Tank, name: string, badges: readonly Badge[]): Art {
  const least = Math.ceil(labelWidth(name, TEXT_SIZE)) + EMBLEM_ROOM + 5;
  const pips = Math.min(MOST_PIPS_IN_A_ROW, CLASSES[tank.design.class].hitPoints) * PIP + 4;
  const width = Math.max(least, pips, ...badges.map((badge) => badgeArt(badge).box.width));
  return stacked([plateArt(tank, name, width), ...badges.map((badge) => badgeArt(badge, width))]);
}
