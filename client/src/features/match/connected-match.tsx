import { useSignalEffect } from '@preact/signals';
import { ownContenders } from '@tabletop-tanks/shared/match/permissions';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import type { MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';
import { debounce, noop } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { isVisible } from '../../board/playback/visibility';
import { startSoundOnTaps } from '../../board/sound/play';
import type { Connect } from '../../data/net/connection';
import { reloadOnce } from '../../data/net/reload';
import { isMidMatch } from '../../data/player/inbox';
import { Session } from '../../data/session/session';
import { parseSeatFragment } from '../../data/storage/credentials';
import { SeatDoodles } from '../../games/common/doodles';
import { GameEmblems } from '../../games/common/emblem';
import type { GameView } from '../../games/common/game-view';
import { useWindowEvent } from '../../ui/controls';
import { LoadingPage } from '../../ui/page';
import { hasStarted } from '../battle/live/props';
import { loadStage } from '../battle/use-scene';
import { useOwnDoodle } from '../doodle/use-own-doodle';
import { closeAlertsOf } from '../player/close-alerts';
import { Lobby } from './lobby/lobby';
import { PlayScreen } from './play/play-screen';
import { useEarlierMoves } from './play/use-catch-up';
import { rematchPath } from './rematch-path';
import { Toasts } from './toasts';

const AFTER_A_MOVE_MS = 1000;

interface ConnectedProps {
  readonly summary: MatchSummary;
  readonly view: GameView;
  readonly connect: Connect;
  /** Shown once the connection has given up. */
  readonly Gone: (props: { code: string; error: ErrorBody['error'] }) => VNode;
}

export function ConnectedMatch({ summary, view, connect, Gone }: ConnectedProps): VNode {
  const [session] = useState(() => new Session(summary, view.module, connect));
  useSeenReports(session);
  useOwnDoodle(session);
  useEffect(startSoundOnTaps, []);
  // Prepare the board while the socket opens. The board reports a failure itself.
  useEffect(() => void loadStage().catch(noop), []);
  useEffect(() => () => session.close(), [session]);
  useWindowEvent('hashchange', () => parseSeatFragment(location.hash) && location.reload());
  useSignalEffect(() => {
    if (session.isOutdated.value) reloadOnce();
  });
  useFollowRematch(session);
  useSignalEffect(() => {
    const { situation } = session;
    isMidMatch.value =
      !!situation && situation.room.phase === 'playing' && ownContenders(situation).length > 0;
    return () => void (isMidMatch.value = false);
  });

  const isReady = useEarlierMoves(session);

  const { situation } = session;
  const live = session.live.value;
  if (session.status.value === 'gone' && session.closeReason)
    return <Gone code={session.code} error={session.closeReason} />;
  const props = isReady && situation && live && { ...situation, session, view, live };
  const rewrites = session.rewrites.value;
  return (
    <>
      {props ? (
        <GameEmblems view={view} options={props.live.options}>
          <SeatDoodles session={session}>
            {hasStarted(props) ? <PlayScreen key={rewrites} {...props} /> : <Lobby {...props} />}
          </SeatDoodles>
        </GameEmblems>
      ) : (
        <LoadingPage />
      )}
      <Toasts session={session} />
    </>
  );
}

/** Takes everyone present to the rematch when it is agreed. Later visitors stay on this match. */
function useFollowRematch(session: Session): void {
  const [, navigate] = useLocation();
  const wasThereBefore = useRef(false);
  useSignalEffect(() => {
    const path = rematchPath(session);
    if (path && wasThereBefore.current) navigate(path);
    else if (!path && session.room.value) wasThereBefore.current = true;
  });
}

/** Reports what this player has seen, again after each reconnection, and closes alerts while in view. */
function useSeenReports(session: Session): void {
  const closeAlerts = (): void => closeAlertsOf(session.code);
  useWindowEvent('focus', closeAlerts);
  useEffect(() => {
    const look = (): void => session.look(isVisible.peek());
    const lookSoon = debounce(look, AFTER_A_MOVE_MS);
    const stops = [
      session.role.subscribe(look),
      session.chat.lastRead.subscribe(look),
      isVisible.subscribe(look),
      isVisible.subscribe((isShown) => isShown && closeAlerts()),
      session.seenSeq.subscribe(lookSoon),
    ];
    return () => {
      for (const stop of stops) stop();
      lookSoon.cancel();
      session.look(false);
    };
  }, [session]);
}
