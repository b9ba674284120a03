import { useSignalEffect } from '@preact/signals';
import type { ErrorBody, MatchSummary } from '@tabletop-tanks/shared';
import { ownContenders } from '@tabletop-tanks/shared/match';
import { noop } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import type { GameView } from '../../games/common/game-view';
import { startSoundOnTaps } from '../../board/sound/play';
import type { Connect } from '../../data/net/connection';
import { reloadOnce } from '../../data/net/reload';
import { isMidMatch } from '../../data/player/clubs';
import { Session } from '../../data/session/session';
import { parseSeatFragment } from '../../data/storage/credentials';
import { GameEmblems } from '../../games/common/emblem';
import { LoadingPage } from '../../ui/page';
import { Lobby } from './lobby/lobby';
import { PlayScreen } from './play/play-screen';
import { useEarlierMoves } from './play/use-catch-up';
import { hasStarted } from '../battle/live/props';
import { loadStage } from '../battle/use-scene';
import { rematchPath } from './rematch-path';
import { Toasts } from './toasts';
import { useLook } from './use-look';

interface ConnectedProps {
  readonly summary: MatchSummary;
  readonly view: GameView;
  readonly connect: Connect;
  /** Shown once the connection has given up. */
  readonly Gone: (props: { code: string; error: ErrorBody['error'] }) => VNode;
}

export function ConnectedMatch({ summary, view, connect, Gone }: ConnectedProps): VNode {
  const [session] = useState(() => new Session(summary, view.module, connect));
  useLook(session);
  useEffect(startSoundOnTaps, []);
  // Prepare the board while the socket opens. The board reports a failure itself.
  useEffect(() => void loadStage().catch(noop), []);
  useEffect(() => {
    const catchUp = (): void => session.ping();
    const takeLink = (): void => {
      if (parseSeatFragment(location.hash)) location.reload();
    };
    document.addEventListener('visibilitychange', catchUp);
    window.addEventListener('hashchange', takeLink);
    return () => {
      document.removeEventListener('visibilitychange', catchUp);
      window.removeEventListener('hashchange', takeLink);
      session.close();
    };
  }, [session]);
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
  if (session.status.value === 'gone' && session.farewell)
    return <Gone code={session.code} error={session.farewell} />;
  const props = isReady && situation && live && { ...situation, session, view, live };
  const rewrites = session.rewrites.value;
  return (
    <>
      {props ? (
        <GameEmblems view={view} options={props.live.options}>
          {hasStarted(props) ? <PlayScreen key={rewrites} {...props} /> : <Lobby {...props} />}
        </GameEmblems>
      ) : (
        <LoadingPage />
      )}
      <Toasts session={session} />
    </>
  );
}

/** Everyone who is there when a rematch is agreed goes along. Later visitors stay with this match. */
function useFollowRematch(session: Session): void {
  const [, navigate] = useLocation();
  const wasThereBefore = useRef(false);
  useSignalEffect(() => {
    const path = rematchPath(session);
    if (path && wasThereBefore.current) navigate(path);
    else if (!path && session.room.value) wasThereBefore.current = true;
  });
}
