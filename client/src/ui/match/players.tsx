import { at } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { sideOf } from '../../art/sides';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { Emblem } from '../parts/emblem';
import type { MatchProps } from './props';

export function Players({ session, view, table, state }: MatchProps & { state: unknown }): VNode {
  const names = seatNames(table.seats);
  const toAct = session.rules.toAct(state);
  const contenders = session.rules.contenders(state);
  return (
    <ul class="players" aria-label={t('players')}>
      {table.seats.map(({ kind, name, online }, seat) => (
        <li
          key={seat}
          class={contenders.includes(seat) ? 'player' : 'player out'}
          aria-current={toAct.includes(seat)}
          style={{ '--side': sideOf(seat).colour }}
        >
          <Emblem seat={seat} />
          <div class="stack none grow">
            <div class="row tight">
              <strong class="name">{at(names, seat)}</strong>
              {session.standing.value.seats.includes(seat) && <small>{t('you')}</small>}
              {kind === 'human' && name !== '' && !online && <small class="away">{t('offline')}</small>}
            </div>
            {view.seatStatus(state, seat)}
          </div>
        </li>
      ))}
    </ul>
  );
}
