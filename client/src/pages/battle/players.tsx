import type { Seat } from '@tabletop-tanks/shared';
import type { ComponentChildren, VNode } from 'preact';
import { liveryOf } from '../../kit/art';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { Emblem } from '../frame/emblem';
import type { ShownMatch } from './shown-match';

export function Players({
  shown,
  seatNote,
}: {
  shown: ShownMatch;
  seatNote?: (seat: Seat) => ComponentChildren;
}): VNode {
  const { view, timeline, seats, ownSeats } = shown;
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
          style={{ '--side': liveryOf(seat).colour }}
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
