import { at } from '@tabletop-tanks/shared/basics/lists';
import { compareSeats, crownedSeats, placeOf, type Scored } from '@tabletop-tanks/shared/engine/party';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { Emblem } from '../../../games/common/emblem';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { Icon } from '../../../ui/controls';
import { seatsOnScreen, type ShownMatch } from '../shown-match';
import { sideColours } from '../side-colours';
import './party.css';

/** The scores in order. With `scored`, the rows show their gains, and slide to new places as the scores change. */
export function Standings({ shown, scored }: { shown: ShownMatch; scored?: Scored }): VNode {
  const state = shown.timeline.playback.state.value;
  const names = seatNames(seatsOnScreen(shown));
  const scores = state.party?.seats.map(({ score }) => score) ?? [];
  const seats = range(scores.length);
  const ranking = seats.toSorted((a, b) => compareSeats(state, a, b));
  return (
    <ol
      class={scored ? 'standings climbing' : 'standings final'}
      aria-label={t('scores')}
      style={{ '--rows': seats.length, '--half': Math.ceil(seats.length / 2) }}
    >
      {(scored ? seats : ranking).map((seat) => {
        const gain = scored?.points[seat] ?? 0;
        const share = at(scores, seat) / Math.max(1, ...scores);
        return (
          <li
            key={seat}
            class={shown.ownSeats.includes(seat) ? 'own' : undefined}
            style={{ ...sideColours(seat), '--row': ranking.indexOf(seat), '--share': share }}
          >
            {!scored && <small>{placeOf(state, seat)}</small>}
            <Emblem seat={seat} />
            <span class="name">{at(names, seat)}</span>
            {scored && crownedSeats(state).includes(seat) && <Icon name="crown" />}
            {gain !== 0 && (
              <em class={gain < 0 ? 'loss' : undefined}>{gain > 0 ? `+${gain}` : `−${-gain}`}</em>
            )}
            <b>{at(scores, seat)}</b>
          </li>
        );
      })}
    </ol>
  );
}
