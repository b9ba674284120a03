import { crownedSeats } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { VNode } from 'preact';
import { t } from '../../../text';
import { Icon } from '../../../ui/controls';
import type { ShownMatch } from '../shown-match';
import './party.css';
import { orderedSeats } from './readiness';

/** The leader's crown, and a tick once the seat's order is in. */
export function SeatMarks({ shown, seat }: { shown: ShownMatch; seat: Seat }): VNode {
  return (
    <>
      {crownedSeats(shown.timeline.playback.state.value).includes(seat) && (
        <span class="seat-mark crown" role="img" aria-label={t('leader')}>
          <Icon name="crown" />
        </span>
      )}
      {orderedSeats(shown)?.includes(seat) && (
        <span class="seat-mark ready" role="img" aria-label={t('ready')}>
          <Icon name="tick" />
        </span>
      )}
    </>
  );
}
