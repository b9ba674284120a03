import { at } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { Emblem } from '../parts/emblem';
import type { MatchProps } from './props';

export function TurnBanner({ session, table, state }: MatchProps & { state: unknown }): VNode {
  const seat = at(session.rules.toAct(state), 0);
  const name = at(seatNames(table.seats), seat);
  const ownSeats = session.standing.value.seats;
  const isOwn = ownSeats.includes(seat) && at(table.seats, seat).kind === 'human';
  return (
    <h1 class={isOwn ? 'turn own' : 'turn'} aria-live="polite">
      <Emblem seat={seat} />
      <span class="name">
        {!isOwn
          ? t('their-turn', { name })
          : ownSeats.length > 1
            ? t('named-turn', { name })
            : t('your-turn')}
      </span>
    </h1>
  );
}
