import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { moveSeatRefusal, setSeatRefusal } from '@tabletop-tanks/shared/match/permissions';
import { isOpenSeat, type SeatKind, type SeatState } from '@tabletop-tanks/shared/protocol/room-state';
import { groupBy, range } from 'es-toolkit';
import type { VNode } from 'preact';
import { Emblem } from '../../../games/common/emblem';
import { t } from '../../../text';
import { seatName, seatNames, sideLetter } from '../../../text/names';
import { Countdown } from '../../../ui/controls';
import type { MatchProps } from '../../battle/live/props';
import { handicapInWords } from '../../setup/handicaps';
import { BotButtons, FreeButton, ReclaimButton } from '../seats/seat-controls';

export function SeatList(props: MatchProps): VNode {
  const { teams } = props.live.options;
  const bySide = groupBy(range(props.room.seats.length), (seat) => teams?.[seat] ?? 0);
  return (
    <>
      {Object.entries(bySide).map(([side, seats]) => {
        const title = teams && t('team', { team: sideLetter(Number(side)) });
        return (
          <div key={side} class="stack tight">
            {title && <h2>{title}</h2>}
            <ul class="stack" aria-label={title}>
              {seats.map((seat) => (
                <SeatRow key={seat} {...props} seat={seat} />
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}

/** Lets a player move to a free seat that has a different side or handicap. */
function MoveButton(props: MatchProps & { seat: Seat }): VNode | null {
  const {
    session,
    view,
    live: { options },
    role,
    seat: to,
  } = props;
  const termsOf = (seat: Seat): string => `${options.teams?.[seat]} ${handicapInWords(view, options, seat)}`;
  const seat = role.seats.findLast((own) => termsOf(own) !== termsOf(to));
  if (seat === undefined || moveSeatRefusal(props, { seat, to })) return null;
  return <button onClick={() => session.send('moveSeat', { seat, to })}>{t('move-here')}</button>;
}

function readiness({ kind, name, online, ready, challenge }: SeatState): string {
  if (challenge !== '') return t(`challenge-${challenge}`);
  if (kind !== 'human' || name === '') return '';
  return t(!online ? 'offline' : ready ? 'ready' : 'choosing');
}

function SeatRow(props: MatchProps & { seat: Seat }): VNode {
  const { view, live, room, role, seat } = props;
  const occupant = at(room.seats, seat);
  const isOwn = role.seats.includes(seat);
  const isMissed = props.isRematch && occupant.kind === 'human' && !occupant.online;
  const mayMake = (kind: SeatKind): boolean => !setSeatRefusal(props, { seat, kind });
  return (
    <li class="row seat-row">
      <Emblem seat={seat} />
      <div class="stack none grow">
        <strong class={isOpenSeat(occupant) ? 'name muted' : 'name'}>
          {isOpenSeat(occupant) ? seatName(occupant) : at(seatNames(room.seats), seat)}
        </strong>
        <small>
          {[isOwn && t('you'), readiness(occupant), handicapInWords(view, live.options, seat)]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {occupant.waitSeconds > 0 && !occupant.reserved && !mayMake('human') && (
          <small>
            {t('may-free-in')} <Countdown seconds={occupant.waitSeconds} />
          </small>
        )}
      </div>
      <MoveButton {...props} />
      {isOwn && occupant.kind !== 'human' && <ReclaimButton {...props} />}
      {(isOpenSeat(occupant) || isMissed) && mayMake('normal') && (
        <div class="row tight wrap">
          <BotButtons {...props} />
        </div>
      )}
      {!isOpenSeat(occupant) && mayMake('human') && <FreeButton {...props} />}
    </li>
  );
}
