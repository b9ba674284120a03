import { maxBy } from '@tabletop-tanks/shared/basics/lists';
import type { PublicState } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { api } from '../../../data/net/api';
import { LiveRoomSocket, useRoom } from '../../../data/net/live-room';
import { t as common } from '../../../text';
import { WatchBots } from '../watch-bots';
import { Screen, ScreenMessage } from './screen';
import { screenOptions } from './screen-options';
import { WatchedMatch, type WatchStatus } from './watched-match';

const RESULT_SHOWN_MS = 6000;
/** A match that has not moved for this long gives way to one that has. */
const STALE_MS = 120_000;

interface TvProps {
  /** Without one, it shows public matches in turn. */
  readonly code?: string;
  readonly isEmbed: boolean;
}

function toolsFor(code: string | null, isEmbed: boolean): VNode | null | false {
  if (isEmbed) return null;
  return (
    code !== null && (
      <Link href={`/m/${code}`} class="button">
        {common('open-match')}
      </Link>
    )
  );
}

export function TvPage({ code, isEmbed }: TvProps): VNode {
  return code ? <OneMatch key={code} code={code} isEmbed={isEmbed} /> : <Channel isEmbed={isEmbed} />;
}

/** It goes on to a rematch, once its own result has had its time. */
function OneMatch({ code, isEmbed }: Required<TvProps>): VNode {
  const [, navigate] = useLocation();
  const [{ hasEnded, rematchCode }, setStatus] = useState<WatchStatus>({});
  const [sawNoRematch, setSawNoRematch] = useState(false);
  useEffect(() => {
    if (rematchCode === '') setSawNoRematch(true);
    if (!hasEnded || !rematchCode || !sawNoRematch) return undefined;
    const path = `/${isEmbed ? 'embed' : 'tv'}/${rematchCode}${location.search}`;
    const timer = setTimeout(() => navigate(path, { replace: true }), RESULT_SHOWN_MS / 2);
    return () => clearTimeout(timer);
  }, [hasEnded, rematchCode]);
  return (
    <Screen title={common('tv')} tools={toolsFor(code, isEmbed)}>
      <WatchedMatch code={code} isEmbed={isEmbed} onStatus={setStatus} />
    </Screen>
  );
}

function Channel({ isEmbed }: TvProps): VNode {
  const room = useRoom(() => new LiveRoomSocket<PublicState>(() => api.joinList({})));
  const listed = room.state.value?.matches;
  const [{ code, lastShown }, setShowing] = useState<{ code: string | null; lastShown?: string }>({
    code: null,
  });
  const [status, setStatus] = useState<WatchStatus>({});
  const playing = listed?.filter(({ phase }) => phase === 'playing') ?? [];
  const others = playing.filter((match) => match.code !== (code ?? lastShown));
  const show = (next: string | null): void => {
    setShowing({ code: next, lastShown: code ?? lastShown });
    setStatus({});
  };

  // The list comes with the latest to move first, so that breaks a tie in audience.
  useEffect(() => {
    if (code === null && others.length > 0)
      show(maxBy(others.slice(0, 5), ({ spectators }) => spectators).code);
  }, [listed, code]);
  const seq = playing.find((match) => match.code === code)?.seq;
  const mustGo = status.isGone === true || status.isPrivate === true;
  useEffect(() => {
    const wait = mustGo
      ? 0
      : status.hasEnded
        ? RESULT_SHOWN_MS
        : STALE_MS + screenOptions.delaySeconds() * 1000;
    const timer = code && (mustGo || others.length > 0) ? setTimeout(() => show(null), wait) : undefined;
    return () => clearTimeout(timer);
  }, [code, status.hasEnded ? null : seq, status.hasEnded, mustGo, others.length > 0]);

  return (
    <Screen title={common('tv')} tools={toolsFor(code, isEmbed)}>
      {code ? (
        <WatchedMatch key={code} code={code} isEmbed={isEmbed} onStatus={setStatus} />
      ) : (
        <ScreenMessage title={common('tv')}>
          <p>{room.error.value?.message ?? common(listed ? 'tv-empty' : 'loading')}</p>
          {!isEmbed && <WatchBots onStart={show} />}
        </ScreenMessage>
      )}
    </Screen>
  );
}
