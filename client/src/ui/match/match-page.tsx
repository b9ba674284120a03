import { useSignalEffect } from '@preact/signals';
import type { MatchSummary } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { gameCards } from '../../games/registry';
import type { GameView } from '../../games/view';
import { api } from '../../net/api';
import { Session } from '../../net/session';
import { t } from '../../text';
import { GameEmblems } from '../parts/emblem';
import { LoadingPage, MessagePage, TroublePage } from '../parts/page';
import { useLoaded } from '../parts/use-loaded';
import { takeSitters } from '../setup/launch';
import { Lobby } from './lobby';
import { PlayScreen } from './play-screen';
import { Toasts } from './toasts';

function MissingPage(): VNode {
  return <MessagePage title={t('missing-title')} text={t('missing-text')} />;
}

export function MatchPage({ code }: { code: string }): VNode {
  const loaded = useLoaded(async () => {
    const reply = await api.match(code);
    return reply.ok ? { summary: reply.value, view: await gameCards[reply.value.game].load() } : reply.error;
  });
  if (!loaded) return <LoadingPage />;
  if ('summary' in loaded) return <ConnectedMatch {...loaded} />;
  return loaded.code === 'no-such-match' ? <MissingPage /> : <TroublePage text={loaded.message} />;
}

function ConnectedMatch({ summary, view }: { summary: MatchSummary; view: GameView }): VNode {
  const [session] = useState(() => new Session(summary, view.module.rules));
  useEffect(() => () => session.close(), [session]);
  useSignalEffect(() => {
    if (session.status.value === 'online')
      for (const sitter of takeSitters(session.code)) session.sit(sitter);
  });
  useFollowRematch(session);

  const table = session.table.value;
  const live = session.live.value;
  if (session.status.value === 'gone') return <MissingPage />;
  const Screen = live?.state === null ? Lobby : PlayScreen;
  return (
    <>
      {table && live ? (
        <GameEmblems view={view} options={live.options}>
          <Screen {...{ session, view, table, live }} />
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
    const code = session.table.value?.rematchCode;
    if (code === '') wasThereBefore.current = true;
    else if (code && wasThereBefore.current) navigate(`/m/${code}`);
  });
}
