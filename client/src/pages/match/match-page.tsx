import { parseCode, type JoinOptions, type MatchSummary } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadView } from '../../games/registry';
import { QuestionDialog, useLoaded } from '../../kit/controls';
import type { GameView } from '../../kit/game-view';
import { api } from '../../net/api';
import { adoptCredentials, credentialsFor, parseSeatFragment } from '../../storage/credentials';
import { ownMatches } from '../../storage/own-matches';
import { t } from '../../text';
import { LoadingPage, Page } from '../frame/page';
import { ConnectedMatch } from './connected-match';
import type { Broadcast } from './props';
import { Unreachable } from './unreachable';

export function MatchPage({ code, broadcast }: { code: string; broadcast?: Broadcast }): VNode {
  const loaded = useLoaded(async () => {
    const own = ownMatches().find((match) => match.code === parseCode(code));
    const reply = await api.match(
      code,
      (own ? credentialsFor(own.series) : parseSeatFragment(location.hash))?.token,
    );
    return reply.ok ? { summary: reply.value, view: await loadView(reply.value.game) } : reply.error;
  });
  if (!loaded) return <LoadingPage />;
  return 'summary' in loaded ? (
    <MatchWithSeat {...loaded} broadcast={broadcast} />
  ) : (
    <Unreachable code={code} error={loaded} broadcast={broadcast} />
  );
}

/** Settles whose tokens to join with: this browser's own, unless the address is a private link from another device. */
function MatchWithSeat(props: { summary: MatchSummary; view: GameView; broadcast?: Broadcast }): VNode {
  const { series } = props.summary;
  const [linked] = useState(() => (props.broadcast ? null : parseSeatFragment(location.hash)));
  const settle = (takesLink: boolean): JoinOptions => {
    if (linked) history.replaceState(null, '', location.pathname + location.search);
    return linked && takesLink ? adoptCredentials(series, linked) : credentialsFor(series);
  };
  const [credentials, setCredentials] = useState(() => {
    const { token } = credentialsFor(series);
    if (props.broadcast) return { token, watchOnly: true };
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
