import { isOpenSeat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { gameName } from '../../../games/registry';
import { t as common } from '../../../text';
import { seatNames } from '../../../text/names';
import { Emblem } from '../../../games/common/emblem';
import { Facts } from '../../battle/live/facts';
import type { MatchProps } from '../../battle/live/props';
import { ScanCard } from './scan-card';
import { t } from '../text';

/** `mayInvite` is false for a stream, whose viewers are not meant to take the seats. */
export function TvLobby({ mayInvite, ...props }: MatchProps & { mayInvite: boolean }): VNode {
  const { session, room, live } = props;
  const names = seatNames(room.seats);
  const label = t(room.seats.some(isOpenSeat) ? 'scan-to-play' : 'scan-to-watch');
  return (
    <div class="gathering">
      {mayInvite && <ScanCard label={label} path={`m/${session.code}`} code={session.code} />}
      <div class="company">
        <h1>{gameName(live.game)}</h1>
        <Facts {...props} />
        <ul class="big-seats" aria-label={common('players')}>
          {room.seats.map((seat, index) => (
            <li key={index} class={isOpenSeat(seat) ? 'free' : undefined}>
              <Emblem seat={index} />
              <strong class="name">{names[index]}</strong>
              {!isOpenSeat(seat) && <span>{seat.ready ? common('ready') : t('choosing')}</span>}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
