import { at, isOpenSeat, type Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import type { MatchProps } from '../props';
import { BotButtons, FreeButton, SitForm } from './seat-controls';
import { Notice } from '../play/notice';

/** What can be done about a seat that is free, deserted, or kept warm by a bot. A player whose turn it is gets none. */
export function seatNotice({ session, table, live }: MatchProps): VNode | null {
  const ownSeats = session.standing.value.seats;
  const seats = session.rules.contenders(live.state);
  const isHuman = (seat: Seat): boolean => at(table.seats, seat).kind === 'human';
  if (session.rules.toAct(live.state).some((seat) => ownSeats.includes(seat) && isHuman(seat))) return null;

  const free = seats.find((seat) => isOpenSeat(at(table.seats, seat)));
  if (ownSeats.length === 0)
    return free === undefined ? null : (
      <Notice text={t('seat-offered')}>
        <SitForm session={session} />
      </Notice>
    );
  if (free !== undefined)
    return (
      <Notice text={t('seat-waits')}>
        <BotButtons key={free} {...{ session, table }} seat={free} />
      </Notice>
    );

  const deserted = seats.find((seat) => at(table.seats, seat).absent);
  if (deserted !== undefined) {
    return (
      <Notice text={t('is-absent', { name: at(seatNames(table.seats), deserted) })}>
        <BotButtons {...{ session, table }} seat={deserted} />
        <FreeButton {...{ session, table }} seat={deserted} />
      </Notice>
    );
  }
  const lent = seats.find((seat) => ownSeats.includes(seat) && !isHuman(seat));
  if (lent === undefined) return null;
  return (
    <Notice text={t('bot-has-seat')}>
      <button class="primary" onClick={() => session.send('reclaim', { seat: lent })}>
        {t('reclaim')}
      </button>
    </Notice>
  );
}
