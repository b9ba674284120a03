import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { moveSeatRefusal, setSeatRefusal } from '@tabletop-tanks/shared/match/permissions';
import { isOpenSeat, type SeatKind, type SeatState } from '@tabletop-tanks/shared/protocol/room-state';
import { chunk, groupBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { seatStyleOf } from '../../../board/art/seat-style';
import { Emblem } from '../../../games/common/emblem';
import { t } from '../../../text';
import { sideLetter } from '../../../text/names';
import { Countdown, Icon, Picture } from '../../../ui/controls';
import { gatheredName, gatheredSeats } from '../../battle/live/gathered-seats';
import type { MatchProps } from '../../battle/live/props';
import { handicapInWords } from '../../setup/handicaps';
import { BotButtons, FreeButton, ReclaimButton } from '../seats/seat-controls';

/** The chosen board on a table, with the seats round it. Two teams face each other across it. */
export function LobbyTable(props: MatchProps): VNode {
  const { view, live, room } = props;
  const { teams } = live.options;
  const [seats, count] = [gatheredSeats(props), room.seats.length];
  const preview = useMemo(() => view.preview(live.options, count), [view, live.options, count]);
  const groups = teams
    ? Object.entries(groupBy(seats, (seat) => at(teams, seat))).map(([side, members]) => ({
        title: t('team', { team: sideLetter(Number(side)) }),
        members,
      }))
    : chunk(seats, Math.ceil(seats.length / 2)).map((members) => ({ title: undefined, members }));
  const edge = (name: 'near' | 'far'): VNode => (
    <div class={`table-edge ${name}`}>
      {groups
        .filter((_, index) => (index % 2 === 0) === (name === 'far'))
        .map(({ title, members }) => (
          <div key={members[0]} class="table-group" style={{ flexGrow: members.length }}>
            {title && <h2>{title}</h2>}
            <ul aria-label={title}>
              {members.map((seat) => (
                <TableSeat key={seat} {...props} seat={seat} />
              ))}
            </ul>
          </div>
        ))}
    </div>
  );
  return (
    <div class={room.party ? 'lobby-table party' : 'lobby-table'}>
      {edge('far')}
      <div class="tabletop">
        <Picture art={preview} pixels={900} />
      </div>
      {edge('near')}
    </div>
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

function TableSeat(props: MatchProps & { seat: Seat }): VNode {
  const { view, live, room, role, seat } = props;
  const occupant = at(room.seats, seat);
  const isOwn = role.seats.includes(seat);
  const isMissed = props.isRematch && occupant.kind === 'human' && !occupant.online;
  const mayMake = (kind: SeatKind): boolean => !setSeatRefusal(props, { seat, kind });
  const isOpen = isOpenSeat(occupant);
  const { colour, dark } = seatStyleOf(seat);
  return (
    <li class="table-seat" style={{ '--side': colour, '--side-edge': dark }}>
      <div class={isOpen ? 'seat-token' : 'seat-token taken'}>
        {isOpen && room.party ? <Icon name="person" /> : <Emblem seat={seat} />}
        {!isOpen && (occupant.ready || occupant.kind !== 'human') && <Icon name="tick" />}
      </div>
      <div class="stack none seat-plate">
        <strong class={isOpen ? 'name muted' : 'name'}>{gatheredName(props, seat)}</strong>
        <small>
          {[
            isOwn && t('you'),
            !(room.party && occupant.ready && occupant.online) && readiness(occupant),
            handicapInWords(view, live.options, seat),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {occupant.waitSeconds > 0 && !occupant.reserved && !mayMake('human') && (
          <small>
            {t(room.party && occupant.host ? 'may-start-in' : 'may-free-in')}{' '}
            <Countdown seconds={occupant.waitSeconds} />
          </small>
        )}
        <div class="stack seat-actions">
          <MoveButton {...props} />
          {isOwn && occupant.kind !== 'human' && <ReclaimButton {...props} />}
          {!room.party && (isOpen || isMissed) && mayMake('normal') && (
            <details>
              <summary>{t('add-bot')}</summary>
              <div class="row wrap">
                <BotButtons {...props} />
              </div>
            </details>
          )}
          {!isOpen && mayMake('human') && <FreeButton {...props} isCompact={room.party} />}
        </div>
      </div>
    </li>
  );
}
