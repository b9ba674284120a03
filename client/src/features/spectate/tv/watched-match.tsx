import { useSignalEffect } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasRoom } from '@tabletop-tanks/shared/match/permissions';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import { isOpenSeat } from '@tabletop-tanks/shared/protocol/room-state';
import { mapValues } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Connect, NoticeHandlers } from '../../../data/net/connection';
import { reloadOnce } from '../../../data/net/reload';
import { SocketConnection } from '../../../data/net/socket-connection';
import { Session } from '../../../data/session/session';
import { tokensFor } from '../../../data/storage/credentials';
import { SeatDoodles } from '../../../games/common/doodles';
import { Emblem, GameEmblems } from '../../../games/common/emblem';
import type { Scene } from '../../../games/common/game-view';
import { gameName } from '../../../games/registry';
import { t as common } from '../../../text';
import { Picture } from '../../../ui/controls';
import { SetupTags } from '../../battle/live/facts';
import { gatheredName, gatheredSeats } from '../../battle/live/gathered-seats';
import { hasStarted, type MatchProps, type PlayProps } from '../../battle/live/props';
import { SeatFacts, TurnClock } from '../../battle/live/seat-note';
import { useShownMatch } from '../../battle/live/use-shown-match';
import { scoreboardOf } from '../../battle/party/scoreboard';
import { TauntBubbles } from '../../battle/taunts/taunt-bubbles';
import { Drawings } from '../audience/drawings';
import { FloatingReactions } from '../audience/reactions';
import { useMirror } from '../audience/use-mirror';
import { t } from '../text';
import { useWatchable, type Watchable } from '../use-watchable';
import { Theme } from './music';
import { ScanCard } from './scan-card';
import { paintOf } from './score-bug';
import { ScreenMessage } from './screen';
import { screenOptions } from './screen-options';
import { TvMatch } from './tv-match';

/** The status of the match on screen, for the code that chooses which match to show. */
export interface WatchStatus {
  readonly isGone?: boolean;
  readonly isPrivate?: boolean;
  readonly isDecisive?: boolean;
  /** The ending has finished playing. */
  readonly hasEnded?: boolean;
  readonly rematchCode?: string;
}

interface WatchProps {
  readonly stageNumber?: number;
  /** An embed does not get this browser's access rights to the match. */
  readonly isEmbed?: boolean;
  /** Admits a club's television to the club's matches. */
  readonly screenToken?: string;
  readonly onStatus: (status: WatchStatus) => void;
}

export function WatchedMatch({ code, ...props }: WatchProps & { code: string }): VNode {
  const found = useWatchable(code, props.screenToken);
  if (typeof found === 'string') return <ScreenMessage title={found} />;
  return found.ok ? <Connected {...props} {...found.value} /> : <Gone {...props} error={found.error} />;
}

function Gone({ error, onStatus }: WatchProps & { error: ErrorBody['error'] }): VNode {
  useEffect(() => onStatus({ isGone: true }), []);
  return <ScreenMessage title={error.message} />;
}

function openSession({ summary, view, isEmbed, screenToken }: WatchProps & Watchable): Session {
  const own = tokensFor(summary.series);
  const credentials = {
    ...(isEmbed ? { token: own.token } : { ...own, ownScreen: true }),
    ...(screenToken && { token: screenToken }),
    watchOnly: true,
    show: true,
  };
  const connect = delayed(
    (handlers) => new SocketConnection(summary.code, () => credentials, handlers),
    screenOptions.delaySeconds(),
  );
  return new Session(summary, view.module, connect, { watchOnly: true });
}

function connectionNotice({ status, serverProblem }: Session): string | null {
  return status.value === 'reconnecting' ? (serverProblem.value ?? common('reconnecting')) : null;
}

function Connected(given: WatchProps & Watchable): VNode {
  const [session] = useState(() => openSession(given));
  useEffect(() => () => session.close(), [session]);
  useSignalEffect(() => {
    if (session.isOutdated.value) reloadOnce();
  });
  const [{ situation }, live, seconds] = [session, session.live.value, screenOptions.delaySeconds()];
  if (session.status.value === 'gone' && session.closeReason)
    return <Gone {...given} error={session.closeReason} />;
  if (!situation || !live)
    return <ScreenMessage title={seconds > 0 ? t('delayed', { seconds }) : common('loading')} />;
  const props = { ...given, ...situation, session, live };
  return (
    <GameEmblems view={given.view} options={live.options}>
      <SeatDoodles session={session} showsOthers={screenOptions.hasDoodles}>
        {hasStarted(props) ? (
          <LiveMatch key={session.rewrites.value} {...props} />
        ) : (
          <TvLobby {...props} mayInvite={!given.isEmbed || situation.room.open} />
        )}
      </SeatDoodles>
      {!hasStarted(props) && !given.isEmbed && (
        <Theme arrangement="lobby" cue={situation.room.seats.filter(isOpenSeat).length} />
      )}
      {!hasStarted(props) && connectionNotice(session) && (
        <p class="screen-note" role="status">
          {connectionNotice(session)}
        </p>
      )}
    </GameEmblems>
  );
}

function LiveMatch(props: WatchProps & Watchable & PlayProps): VNode {
  const { session, view, room, stageNumber, onStatus } = props;
  const shown = useShownMatch(props);
  const { playback } = shown.timeline;
  playback.replays = ({ events }) => events.some(view.story.isKill);
  const [scene, setScene] = useState<Scene | null>(null);
  const actor = useMirror(session, playback, scene, screenOptions.hasAids);
  useSignalEffect(() => {
    const [now, seq] = [session.room.value, playback.seq.value];
    const state = playback.state.peek();
    const isOver = session.rules.outcome(state) !== null;
    onStatus({
      isPrivate: now?.public === false,
      isDecisive: !isOver && scoreboardOf(view, state).isDecisive(state),
      hasEnded: isOver && seq === session.live.peek()?.seq,
      rematchCode: now?.rematchCode,
    });
  });
  return (
    <TvMatch
      {...{ shown, stageNumber }}
      input={{ actor, submit: () => undefined, hasAids: room.aids && screenOptions.hasAids() }}
      onScene={setScene}
      live={{
        seatNote: (seat) => <SeatFacts {...props} seat={seat} state={playback.state.value} />,
        clock: room.turnSeconds > 0 && <TurnClock session={session} isPaused={room.paused} />,
        notice: connectionNotice(session) ?? (room.paused ? common('paused') : null),
      }}
      overlay={(stage) => (
        <>
          <Drawings {...{ session, view, stage }} />
          {screenOptions.hasReactions() && <TauntBubbles {...{ session, shown, stage }} />}
          {screenOptions.hasReactions() && <FloatingReactions session={session} />}
          {!props.isEmbed && session.rules.outcome(playback.state.value) && !playback.isPlaying.value && (
            <Theme arrangement="ending" />
          )}
        </>
      )}
    />
  );
}

/** Delays every message from the match, so that players cannot learn anything from a live stream. */
function delayed(connect: Connect, seconds: number): Connect {
  if (seconds === 0) return connect;
  const later = (handle: (notice: never) => void) => (notice: never) =>
    void setTimeout(handle, seconds * 1000, notice);
  return (handlers) => connect(mapValues(handlers, later) as NoticeHandlers);
}

/** `mayInvite` is false for a stream, whose viewers are not meant to take the seats. */
function TvLobby({ mayInvite, ...props }: MatchProps & { mayInvite: boolean }): VNode {
  const { session, view, room, live } = props;
  const preview = useMemo(
    () => view.preview(live.options, room.seats.length),
    [live.options, room.seats.length],
  );
  const seats = gatheredSeats(props).map((index) => [index, at(room.seats, index)] as const);
  const label = t(hasRoom(room) ? 'scan-to-play' : 'scan-to-watch');
  return (
    <div class="gathering">
      {mayInvite && <ScanCard label={label} path={`m/${session.code}`} code={session.code} />}
      <div class="company">
        <header>
          <div class="stack tight">
            <h1>{gameName(live.game)}</h1>
            <SetupTags {...props} />
          </div>
          <Picture art={preview} pixels={600} />
        </header>
        <ul class={room.party ? 'big-seats party' : 'big-seats'} aria-label={common('players')}>
          {seats.map(([index, seat]) => (
            <li key={index} class={isOpenSeat(seat) ? 'free' : 'plate painted'} style={paintOf([index])}>
              <Emblem seat={index} />
              <strong>{gatheredName(props, index)}</strong>
              {!isOpenSeat(seat) && !(room.party && seat.ready) && (
                <span>{seat.ready ? common('ready') : t('choosing')}</span>
              )}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
