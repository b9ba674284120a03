import { useSignalEffect } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { hasRoom, isAgainstBots, seatToTake } from '@tabletop-tanks/shared/match/permissions';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { playerApi } from '../../../data/net/api';
import { acceptanceOf } from '../../../data/player/challenges';
import { Emblem } from '../../../games/common/emblem';
import { gameName } from '../../../games/registry';
import { t } from '../../../text';
import { seatName } from '../../../text/names';
import { Problem } from '../../../ui/controls';
import { Page } from '../../../ui/page';
import { useMutation } from '../../../ui/use-mutation';
import { SetupTags } from '../../battle/live/facts';
import type { MatchProps } from '../../battle/live/props';
import { RulesSummaryButton } from '../../battle/rule-book';
import { DoodleButtons, OthersDoodles } from '../../doodle/match-doodles';
import { AlertOffer } from '../../player/parts';
import { HostTools, VisibilitySwitches, WhoSees } from '../audience/audience-settings';
import { Invite } from '../audience/invite';
import { ChatPanel } from '../chat/chat-panel';
import { SitForm } from '../seats/seat-controls';
import { useTurnAlert } from '../use-turn-alert';
import { PartyControls, SeatCountControls } from './host-controls';
import './lobby.css';
import { LobbyTable } from './lobby-table';
import { waitingTitle } from './title';

export function Lobby(props: MatchProps): VNode {
  const { session, view, room, live } = props;
  const { seats: ownSeats, isHost } = session.role.value;
  const freeSeats = room.seats.filter(isOpenSeat).length;
  const isInvited = seatToTake(props).ok && ownSeats.length === 0;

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
    const options = session.live.value?.options;
    const hasDefault = options && session.rules.defaultLoadout?.(options) !== undefined;
    const mustPick = view.loadoutPicker && !hasDefault && !session.room.value?.resumed;
    if (session.status.value !== 'online' || mustPick) return;
    for (const seat of session.role.value.seats) {
      const { name, ready = true, challenge } = seats[seat] ?? {};
      if (name && !ready && (challenge !== 'open' || acceptance.value)) session.ready(seat, null);
    }
  });

  // Someone who has just followed the invitation sees the seat form first. A party's guests then see who has come.
  const invitesFirst = freeSeats > 0 && (room.party ? isHost && !isInvited : isHost || !isInvited);
  // A party's host could otherwise start without having seen that there is a tank to pick. Against bots, picking is all there is to do.
  const picksFirst =
    (room.party || isAgainstBots(props, {})) &&
    !isChallenged &&
    ownSeats.some((seat) => room.seats[seat]?.ready === false);
  const invitation = !session.isLocal && (
    <section class={invitesFirst ? 'card stack invitation' : 'card stack'} aria-label={t('invite')}>
      <Invite {...props} />
    </section>
  );

  return (
    <Page title={gameName(live.game)} alert={alert}>
      <h1 class="lobby-title">
        {isChallenged
          ? t('challenged', { game: gameName(live.game) })
          : isInvited && !isHost
            ? t(room.party ? 'invited-to-party' : 'invited', { game: gameName(live.game) })
            : picksFirst && !room.party
              ? gameName(live.game)
              : waitingTitle(props)}
      </h1>
      <div class={freeSeats === 0 ? 'lobby full' : 'lobby'}>
        {picksFirst && <LoadoutCard {...props} />}
        {invitesFirst && invitation}
        {!isChallenged && <DoodleButtons {...props} />}
        {isInvited && (
          <section class="card">
            <SitForm session={session} />
          </section>
        )}
        {isChallenged && <ChallengeCard {...props} />}
        {room.party && !isChallenged && <PartyControls {...props} />}
        <section class="stack lobby-scene" aria-label={t('players')}>
          <LobbyTable {...props} />
          {!room.party && <SeatCountControls {...props} />}
          <div class="stack tight lobby-facts">
            <h2>{gameName(live.game)}</h2>
            {!isChallenged && <SetupTags {...props} />}
            {!hasRoom(room) && ownSeats.length === 0 && <p class="muted">{t('you-watch')}</p>}
          </div>
        </section>
        {!isChallenged && !picksFirst && <LoadoutCard {...props} />}
        <div class="stack loose">
          {session.role.value.player && ownSeats.length > 0 && <AlertOffer />}
          <RulesSummaryButton view={props.view} live={live} />
          {!invitesFirst && invitation}
          <section class="card lobby-chat">
            <ChatPanel session={session} />
          </section>
          <section class="card stack">
            <WhoSees {...props} />
            <VisibilitySwitches {...props} isFolded />
            {seatToTake(props).ok && !isInvited && !session.role.value.label && (
              <details>
                <summary>{t('add-local')}</summary>
                <SitForm session={session} />
              </details>
            )}
            <OthersDoodles {...props} />
            <HostTools {...props} />
          </section>
        </div>
      </div>
    </Page>
  );
}

function ChallengeCard(props: MatchProps): VNode {
  const { code } = props.session;
  const [, navigate] = useLocation();
  const { problem, run } = useMutation(() => navigate('/'));
  return (
    <section class="card stack">
      <SetupTags {...props} />
      <div class="row fill">
        <button class="primary" onClick={() => acceptanceOf(code).write(true)}>
          {t('accept')}
        </button>
        <button onClick={() => void run(playerApi.decline(code))}>{t('decline')}</button>
      </div>
      <Problem text={problem} />
    </section>
  );
}

/** Asks each player at this device in turn to choose a loadout. */
function LoadoutCard(props: MatchProps): VNode | null {
  const { session, view, room, live } = props;
  const [changing, setChanging] = useState<Seat | null>(null);
  const ownSeats = session.role.value.seats;
  if (!view.loadoutPicker || room.resumed || ownSeats.length === 0) return null;
  const nameOf = (seat: Seat): string => seatName(at(room.seats, seat));
  const seat = ownSeats.find((own) => own === changing || !at(room.seats, own).ready);

  if (seat === undefined) {
    return (
      <section class="card stack">
        {ownSeats.map((own) => (
          <div key={own} class="row spread">
            <strong class="name">{t('chosen-for', { name: nameOf(own) })}</strong>
            <button onClick={() => setChanging(own)}>{t('change-choice')}</button>
          </div>
        ))}
      </section>
    );
  }
  const onPick = (loadout: unknown): void => {
    session.ready(seat, loadout);
    setChanging(null);
  };
  return (
    <section key={seat} class="card stack loadout-choice">
      <h2 class="row">
        <Emblem seat={seat} />
        <span class="name">{t('choosing-for', { name: nameOf(seat) })}</span>
      </h2>
      {view.loadoutPicker({ options: live.options, seat, isBrief: isAgainstBots(props, {}), onPick })}
    </section>
  );
}
