import type { Seat } from '@tabletop-tanks/shared';
import type { ComponentChildren, VNode } from 'preact';
import { sideOf } from '../../kit/art/livery';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { Emblem } from '../frame/emblem';
import type { Showing } from './shown-match';

export function Players({
  showing,
  seatNote,
}: {
  showing: Showing;
  seatNote?: (seat: Seat) => ComponentChildren;
}): VNode {
  const { view, timeline, seats, ownSeats } = showing;
  const state = timeline.playback.state.value;
  const toAct = view.module.rules.toAct(state);
  const contenders = view.module.rules.contenders(state);
  return (
    <ul class="players" aria-label={t('players')}>
      {seatNames(seats).map((name, seat) => (
        <li
          key={seat}
          class={contenders.includes(seat) ? 'player' : 'player out'}
          aria-current={toAct.includes(seat)}
          style={{ '--side': sideOf(seat).colour }}
        >
          <Emblem seat={seat} />
          <div class="stack none grow">
            <div class="row tight">
              <strong class="name">{name}</strong>
              {ownSeats.includes(seat) && <small>{t('you')}</small>}
              {seatNote?.(seat)}
            </div>
            {view.seatStatus(state, seat)}
          </div>
        </li>
      ))}
    </ul>
  );
}
