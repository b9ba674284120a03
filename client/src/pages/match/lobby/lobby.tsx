import { useSignalEffect } from '@preact/signals';
import { at, isOpenSeat, type Seat, type TableSeat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../text';
import { gameName, seatName } from '../../../text/names';
import { Essentials, EssentialsButton } from '../../learn/rule-book';
import { Emblem } from '../../frame/emblem';
import { Page } from '../../frame/page';
import { Picture } from '../../../kit/controls/picture';
import { ChatPanel } from '../chat/chat-panel';
import { Facts } from '../facts';
import { HostTools } from '../audience/host-tools';
import { Invite } from '../audience/invite';
import { LoadoutCard } from './loadout-card';
import type { MatchProps } from '../props';
import { BotButtons, FreeButton, SitForm } from '../seats/seat-controls';
import { useTurnAlert } from '../use-turn-alert';
import { VisibilitySwitches, WhoSees } from '../audience/visibility';

export function Lobby(props: MatchProps): VNode {
  const { session, view, table, live } = props;
  const { seats: ownSeats, isHost } = session.standing.value;
  const freeSeats = table.seats.filter(isOpenSeat).length;
  const isInvited = freeSeats > 0 && ownSeats.length === 0;
  const preview = useMemo(() => view.preview(live.options), [view, live.options]);

  const alert = useTurnAlert(
    session,
    session.isRematch && ownSeats.some((seat) => !at(table.seats, seat).ready),
  );

  // A rematch keeps the seats. With nothing to choose, it needs only a fresh nonce from each.
  useSignalEffect(() => {
    const seats = session.table.value?.seats ?? [];
    if (session.status.value !== 'online' || (view.loadoutPicker && !session.table.value?.resumed)) return;
    for (const seat of session.standing.value.seats)
      if (seats[seat]?.name && !seats[seat].ready) session.ready(seat, null);
  });

  return (
    <Page title={gameName(live.game)} alert={alert}>
      <h1>
        {isInvited && !isHost
          ? t('invited', { game: gameName(live.game) })
          : t('lobby-title', { count: freeSeats })}
      </h1>
      <LoadoutCard {...props} />
      <div class="lobby">
        <div class="stack loose">
          <section class="card stack">
            {isInvited && <SitForm session={session} />}
            {isInvited && <EssentialsButton game={live.game} />}
            <ul class="stack">
              {table.seats.map((_, seat) => (
                <SeatRow key={seat} {...props} seat={seat} />
              ))}
            </ul>
            {freeSeats > 0 && !isInvited && (
              <details>
                <summary>{t('add-local')}</summary>
                <SitForm session={session} />
              </details>
            )}
            {freeSeats === 0 && ownSeats.length === 0 && <p class="muted">{t('you-watch')}</p>}
          </section>
          <section class="card stack">
            <h2>{t('invite')}</h2>
            <Invite {...props} />
            <WhoSees {...props} />
            <VisibilitySwitches {...props} />
            <HostTools {...props} />
          </section>
          <section class="card lobby-chat">
            <ChatPanel session={session} />
          </section>
        </div>
        <section class="card stack">
          <h2>{gameName(live.game)}</h2>
          <Picture art={preview} pixels={900} />
          <Facts {...props} />
        </section>
      </div>
      <section class="card stack">
        <Essentials game={live.game} />
      </section>
    </Page>
  );
}

function readiness({ kind, name, online, ready }: TableSeat): string {
  if (kind !== 'human' || name === '') return '';
  return t(!online ? 'offline' : ready ? 'ready' : 'choosing');
}

function SeatRow({ session, table, seat }: MatchProps & { seat: Seat }): VNode {
  const { seats: ownSeats, isHost } = session.standing.value;
  const occupant = at(table.seats, seat);
  const isOwn = ownSeats.includes(seat);
  const mayClear = isHost || (session.isRematch && ownSeats.length > 0 && !occupant.online);
  return (
    <li class="row seat-row">
      <Emblem seat={seat} />
      <div class="stack none grow">
        <strong class={isOpenSeat(occupant) ? 'name muted' : 'name'}>{seatName(occupant)}</strong>
        <small>{[isOwn && t('you'), readiness(occupant)].filter(Boolean).join(' · ')}</small>
      </div>
      {isOpenSeat(occupant)
        ? mayClear && (
            <div class="row tight">
              <BotButtons {...{ session, table, seat }} />
            </div>
          )
        : (isOwn || mayClear) && <FreeButton {...{ session, table, seat }} />}
    </li>
  );
}
