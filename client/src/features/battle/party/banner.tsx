import { at } from '@tabletop-tanks/shared/basics/lists';
import { PARTY, partySeats } from '@tabletop-tanks/shared/engine/party';
import type { VNode } from 'preact';
import { Emblem } from '../../../games/common/emblem';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import type { ShownMatch } from '../shown-match';
import { orderedSeats } from './readiness';

/** Says whether this device's order is in, and how many are ready. */
export function PartyHeading({ shown }: { shown: ShownMatch }): VNode {
  const { seats, ownSeats, timeline } = shown;
  const [ordered, playing] = [orderedSeats(shown), partySeats(timeline.playback.state.value)];
  if (!ordered) return <h1 class="turn">{t('all-at-once')}</h1>;
  const own = playing.filter((seat) => ownSeats.includes(seat) && at(seats, seat).kind === 'human');
  const seat = own.find((each) => !ordered.includes(each)) ?? own.at(-1);
  const ready = { ready: ordered.length, total: playing.length };
  if (seat === undefined) return <h1 class="turn">{t('ready-count', ready)}</h1>;
  const hasStandIn = (at(seats, seat).timeouts ?? 0) >= PARTY.missesToStandIn;
  const isAwaited = hasStandIn || !ordered.includes(seat);
  const request = own.length > 1 ? t('named-turn', { name: at(seatNames(seats), seat) }) : t('your-order');
  return (
    <h1 class={isAwaited ? 'turn own' : 'turn'}>
      <Emblem seat={seat} />
      <span class="name">
        {hasStandIn ? t('stand-in-plays') : isAwaited ? request : t('order-in', ready)}
      </span>
    </h1>
  );
}
