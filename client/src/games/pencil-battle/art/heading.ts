import { areEnemies, at, hasWon } from '@tabletop-tanks/shared';
import { PAGE, seatsOn, SIDES, type State } from '@tabletop-tanks/shared/games/pencil-battle';
import { seatStyleOf, type Pen } from '../../../board/art';
import { t } from '../text';
import { GRAPHITE, handwrite, pencilLine } from './graphite';
import { MARGIN_LINE, RULE_SPACING } from './paper';

/** Writes each side's names in a top corner, with tally marks for the enemy tanks that have been lost. */
export function paintHeading(pen: Pen, state: State, names: readonly string[]): void {
  const baseline = 2 * RULE_SPACING - 1.5;
  for (const side of SIDES) {
    const [x, inward] = side === 0 ? [MARGIN_LINE + 4, 1] : [PAGE.width - 10, -1];
    const seats = seatsOn(state.options, side);
    const seat = at(seats, 0);
    const name = seats.flatMap((each) => names[each] ?? []).join(' + ');
    handwrite(
      pen,
      hasWon(state.outcome, seat) ? `${name} ${t('won', { count: seats.length })}` : name,
      { x, y: baseline },
      9 / Math.sqrt(seats.length),
      seatStyleOf(seat).dark,
      side === 0 ? 'left' : 'right',
    );
    const losses = state.tanks.filter((tank) => !tank.alive && areEnemies(state, seat, tank.seat)).length;
    for (let kill = 0; kill < losses; kill++) {
      const along = x + inward * (1 + kill * 1.8 + Math.floor(kill / 5) * 1.5);
      const ends =
        kill % 5 === 4
          ? [
              { x: along, y: 18.5 },
              { x: along - inward * 8.6, y: 22 },
            ]
          : [
              { x: along, y: 17.6 },
              { x: along - 0.3, y: 23 },
            ];
      pencilLine(pen, ends, { colour: GRAPHITE, width: 0.42, shake: 0.15 });
    }
  }
}
