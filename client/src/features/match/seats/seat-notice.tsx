import { at } from '@tabletop-tanks/shared/basics/lists';
import {
  isAwaited,
  ownContenders,
  seatToTake,
  setSeatRefusal,
} from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import type { PlayProps } from '../../battle/live/props';
import { Interruption } from '../play/interruption';
import { BotButtons, FreeButton, ReclaimButton, SitForm } from './seat-controls';

/** Offers actions for a seat that is free, abandoned or played by a bot. Null on this device's turn. */
export function seatNotice(props: PlayProps): VNode | null {
  const { session, room, role, contenders } = props;
  if (isAwaited(props)) return null;

  const free = contenders.find((seat) => seatToTake(props, seat).ok);
  if (role.seats.length === 0)
    return free === undefined ? null : (
      <Interruption text={t('seat-offered')}>
        <SitForm session={session} />
      </Interruption>
    );
  if (free !== undefined)
    return (
      <Interruption text={t('seat-waits')}>
        <BotButtons key={free} {...props} seat={free} />
      </Interruption>
    );

  const deserted = contenders.find(
    (seat) => !role.seats.includes(seat) && !setSeatRefusal(props, { seat, kind: 'normal' }),
  );
  if (deserted !== undefined) {
    return (
      <Interruption text={t('is-absent', { name: at(seatNames(room.seats), deserted) })}>
        <BotButtons {...props} seat={deserted} />
        {!at(room.seats, deserted).reserved && <FreeButton {...props} seat={deserted} />}
      </Interruption>
    );
  }
  const own = ownContenders(props);
  // With another person playing at this device, the notice would flicker each turn. The menu has the button.
  if (own.length === 0 || own.some((seat) => at(room.seats, seat).kind === 'human')) return null;
  return (
    <Interruption text={t('bot-has-seat')}>
      <ReclaimButton {...props} seat={at(own, 0)} />
    </Interruption>
  );
}
