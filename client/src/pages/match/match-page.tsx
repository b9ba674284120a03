import { useSignalEffect } from '@preact/signals';
import type { ErrorBody, JoinOptions, MatchSummary } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { loadView } from '../../games/registry';
import type { GameView } from '../../kit/game-view';
import { api } from '../../net/api';
import { adoptCredentials, credentialsFor, parseSeatFragment } from '../../storage/credentials';
import { forgetMatch, ownMatches } from '../../storage/own-matches';
import { Session } from '../../session/session';
import { QuestionDialog } from '../../kit/controls/asking-button';
import { t } from '../../text';
import { GameEmblems } from '../frame/emblem';
import { LoadingPage, MessagePage, Page, TroublePage } from '../frame/page';
import { useLoaded } from '../../kit/controls/use-loaded';
import { takeSitters } from '../setup/launch';
import { Lobby } from './lobby/lobby';
import { OnlookerScreen } from './play/broadcast-screen';
import { PlayScreen } from './play/play-screen';
import type { Onlooker } from './props';
import { Toasts } from './toasts';

function Unreachable({
  code,
  error,
  onlooker,
}: {
  code: string;
  error: ErrorBody['error'];
  onlooker?: Onlooker;
}): VNode {
  useEffect(() => {
    if (error.code === 'no-such-match') forgetMatch(code);
    onlooker?.onOver?.();
  }, []);
  if (error.code === 'no-such-match')
    return <MessagePage title={t('missing-title')} text={t('missing-text')} />;
  const isBarred = error.code === 'removed' || error.code === 'closed-to-spectators';
  return isBarred ? (
    <MessagePage title={t('barred-title')} text={error.message} />
  ) : (
    <TroublePage text={error.code === 'no-server' ? undefined : error.message} />
  );
}

export function MatchPage({ code, onlooker }: { code: string; onlooker?: Onlooker }): VNode {
  const loaded = useLoaded(async () => {
    const reply = await api.match(code);
    return reply.ok ? { summary: reply.value, view: await loadView(reply.value.game) } : reply.error;
  });
  if (!loaded) return <LoadingPage />;
  return 'summary' in loaded ? (
    <MatchWithSeat {...loaded} onlooker={onlooker} />
  ) : (
    <Unreachable code={code} error={loaded} onlooker={onlooker} />
  );
}

/** Settles whose tokens to join with: this browser's own, unless the address is a private link from another device. */
function MatchWithSeat(props: { summary: MatchSummary; view: GameView; onlooker?: Onlooker }): VNode {
  const { series } = props.summary;
  const [linked] = useState(() => (props.onlooker ? null : parseSeatFragment(location.hash)));
  const settle = (takesLink: boolean): JoinOptions => {
    if (linked) history.replaceState(null, '', location.pathname + location.search);
    return linked && takesLink ? adoptCredentials(series, linked) : credentialsFor(series);
  };
  const [credentials, setCredentials] = useState(() => {
    const { token } = credentialsFor(series);
    if (props.onlooker) return { token, watchOnly: true };
    const hasSeat = ownMatches().some((match) => match.series === series);
    return linked && linked.token !== token && hasSeat ? null : settle(true);
  });
  if (credentials) return <ConnectedMatch {...props} credentials={credentials} />;
  const question = { title: t('ask-replace-seat'), text: t('replace-seat'), yes: t('really-replace') };
  return (
    <Page>
      <QuestionDialog question={question} onAnswer={(isYes) => setCredentials(settle(isYes))} />
    </Page>
  );
}

function ConnectedMatch({
  credentials,
  summary,
  view,
  onlooker,
}: {
  credentials: JoinOptions;
  summary: MatchSummary;
  view: GameView;
  onlooker?: Onlooker;
}): VNode {
  const [session] = useState(() => new Session(summary, view.module, credentials));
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
    if (session.status.value === 'online')
      for (const sitter of takeSitters(session.code)) session.sit(sitter);
  });
  useFollowRematch(session, onlooker);

  const table = session.table.value;
  const live = session.live.value;
  if (session.status.value === 'gone' && session.farewell)
    return <Unreachable code={session.code} error={session.farewell} onlooker={onlooker} />;
  const props = table && live && { session, view, table, live };
  const rewrites = session.rewrites.value;
  const Screen = live?.state === null ? Lobby : PlayScreen;
  return (
    <>
      {props ? (
        <GameEmblems view={view} options={props.live.options}>
          {onlooker ? (
            <OnlookerScreen key={rewrites} {...props} onlooker={onlooker} />
          ) : (
            <Screen key={rewrites} {...props} />
          )}
        </GameEmblems>
      ) : (
        <LoadingPage />
      )}
      <Toasts session={session} />
    </>
  );
}

/** Everyone who is there when a rematch is agreed goes along. Later visitors stay with this match. */
function useFollowRematch(session: Session, onlooker?: Onlooker): void {
  const [, navigate] = useLocation();
  const wasThereBefore = useRef(false);
  useSignalEffect(() => {
    const code = session.table.value?.rematchCode;
    if (code === '') wasThereBefore.current = true;
    else if (code && wasThereBefore.current && !onlooker?.onOver)
      navigate(`/${onlooker ? 'embed' : 'm'}/${code}`);
  });
}
