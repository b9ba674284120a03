import { at } from '@tabletop-tanks/shared/basics/lists';
import { sideOf, teamsAmong, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { range, sortBy } from 'es-toolkit';
import type { ComponentChildren, VNode } from 'preact';
import { seatStyleOf } from '../../board/art/seat-style';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { seatNames, sideLetter } from '../../text/names';
import { Icon } from '../../ui/controls';
import { handicapInWords } from '../setup/handicaps';
import { seatsOnScreen, type ShownMatch } from './shown-match';

function HandicapMark({ text }: { text: string }): VNode | null {
  return text ? (
    <span class="handicap" role="img" title={text} aria-label={text}>
      <Icon name="scales" />
    </span>
  ) : null;
}

export function Players({
  shown,
  seatNote,
}: {
  shown: ShownMatch;
  seatNote?: (seat: Seat) => ComponentChildren;
}): VNode {
  const { view, timeline, seats, options, ownSeats } = shown;
  const state = timeline.playback.state.value;
  const toAct = view.module.rules.toAct(state);
  const contenders = view.module.rules.contenders(state);
  const names = seatNames(seatsOnScreen(shown));
  // Partners share a row.
  const order = sortBy(teamsAmong(state, range(seats.length)), [({ length }) => -length]).flat();
  return (
    <ul class="players" aria-label={t('players')}>
      {order.map((seat) => (
        <li
          key={seat}
          class={contenders.includes(seat) ? 'player' : 'player out'}
          aria-current={toAct.includes(seat)}
          style={{ '--side': seatStyleOf(seat).colour }}
        >
          <Emblem seat={seat} />
          <div class="stack none grow">
            <div class="row tight">
              <strong class="name">{at(names, seat)}</strong>
              {state.sides && (
                <span class="unseen">{t('team', { team: sideLetter(sideOf(state, seat)) })}</span>
              )}
              {ownSeats.includes(seat) && <small>{t('you')}</small>}
              {seatNote?.(seat)}
            </div>
            {view.seatStatus(state, seat)}
          </div>
          {options && <HandicapMark text={handicapInWords(view, options, seat)} />}
        </li>
      ))}
    </ul>
  );
}
