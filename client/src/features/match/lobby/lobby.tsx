import { useSignalEffect } from '@preact/signals';
import { at, isOpenSeat } from '@tabletop-tanks/shared';
import { seatToTake } from '@tabletop-tanks/shared/match';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { gameName } from '../../../games/registry';
import { Picture } from '../../../ui/controls';
import { acceptanceOf } from '../../../data/player/challenges';
import { t } from '../../../text';
import { Page } from '../../../ui/page';
import { Essentials, EssentialsButton } from '../../battle/rule-book';
import { AlertOffer } from '../../player/parts';
import { HostTools } from '../audience/host-tools';
import { Invite } from '../audience/invite';
import { VisibilitySwitches, WhoSees } from '../audience/visibility';
import { ChatPanel } from '../chat/chat-panel';
import { Facts } from '../../battle/live/facts';
import type { MatchProps } from '../../battle/live/props';
import { SitForm } from '../seats/seat-controls';
import { useTurnAlert } from '../use-turn-alert';
import { ChallengeCard } from './challenge-card';
import { LoadoutCard } from './loadout-card';
import { SeatList } from './seat-list';

export function Lobby(props: MatchProps): VNode {
  const { session, view, room, live } = props;
  const { seats: ownSeats, isHost } = session.role.value;
  const freeSeats = room.seats.filter(isOpenSeat).length;
  const isInvited = seatToTake(props).ok && ownSeats.length === 0;
  const preview = useMemo(() => view.preview(live.options, room.seats.length), [view, live.options]);

  const alert = useTurnAlert(
    session,
    session.isRematch && ownSeats.some((seat) => !at(room.seats, seat).ready),
  );

  const acceptance = useMemo(() => acceptanceOf(session.code), [session]);
  const isChallenged =
    !acceptance.value && ownSeats.some((seat) => at(room.seats, seat).challenge === 'open');

  // A rematch or challenge is already seated. With no loadout to pick, send `ready` for its fresh nonce.
  useSignalEffect(() => {
    const seats = session.room.value?.seats ?? [];
    if (session.status.value !== 'online' || (view.loadoutPicker && !session.room.value?.resumed)) return;
    for (const seat of session.role.value.seats) {
      const { name, ready = true, challenge } = seats[seat] ?? {};
      if (name && !ready && (challenge !== 'open' || acceptance.value)) session.ready(seat, null);
    }
  });

  // Someone who has just followed the invitation sees the seat form first.
  const invitesFirst = freeSeats > 0 && (isHost || !isInvited);
  const invitation = !session.isLocal && (
    <section class="card stack invitation">
      <h2>{t('invite')}</h2>
      <Invite {...props} />
    </section>
  );

  return (
    <Page title={gameName(live.game)} alert={alert}>
      <h1>
        {isChallenged
          ? t('challenged', { game: gameName(live.game) })
          : isInvited && !isHost
            ? t('invited', { game: gameName(live.game) })
            : t('lobby-title', { count: freeSeats })}
      </h1>
      {invitesFirst && invitation}
      {isChallenged ? <ChallengeCard {...props} /> : <LoadoutCard {...props} />}
      <div class="lobby">
        <div class="stack loose">
          <section class="card stack">
            {isInvited && <SitForm session={session} />}
            {isInvited && <EssentialsButton game={live.game} />}
            <SeatList {...props} />
            {seatToTake(props).ok && !isInvited && !session.role.value.label && (
              <details>
                <summary>{t('add-local')}</summary>
                <SitForm session={session} />
              </details>
            )}
            {freeSeats === 0 && ownSeats.length === 0 && <p class="muted">{t('you-watch')}</p>}
          </section>
          {session.role.value.player && ownSeats.length > 0 && <AlertOffer />}
          {!invitesFirst && invitation}
          <section class="card stack">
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
