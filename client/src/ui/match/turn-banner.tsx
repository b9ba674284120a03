import { at, isOpenSeat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { Emblem } from '../parts/icon';
import type { MatchProps } from './props';
import { BotButtons, FreeButton, SitForm } from './seat-controls';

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

/** What can be done about a seat that is free, deserted, or being kept warm by a bot. */
export function SeatNotices({ session, table, live }: MatchProps): VNode {
  const ownSeats = session.standing.value.seats;
  const names = seatNames(table.seats);
  const notices = session.rules.contenders(live.state).map((seat) => {
    const occupant = at(table.seats, seat);
    if (ownSeats.length === 0) return isOpenSeat(occupant) && <SitForm session={session} />;
    if (ownSeats.includes(seat)) {
      return (
        occupant.kind !== 'human' && (
          <>
            {t('bot-has-seat')}
            <button class="primary" onClick={() => session.send('reclaim', { seat })}>
              {t('reclaim')}
            </button>
          </>
        )
      );
    }
    if (isOpenSeat(occupant))
      return (
        <>
          {t('seat-waits')}
          <BotButtons session={session} seat={seat} />
        </>
      );
    return (
      occupant.absent && (
        <>
          {t('is-absent', { name: at(names, seat) })}
          <BotButtons session={session} seat={seat} />
          <FreeButton session={session} seat={seat} />
        </>
      )
    );
  });
  return (
    <div class="notices">
      {notices.map(
        (notice, index) =>
          notice && (
            <div key={index} class="card row wrap" role="status">
              {notice}
            </div>
          ),
      )}
    </div>
  );
}
