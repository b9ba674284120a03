import { ok } from '@tabletop-tanks/shared/basics/result';
import { parseCode } from '@tabletop-tanks/shared/protocol/http';
import type { JoinOptions } from '@tabletop-tanks/shared/protocol/messages';
import type { MatchSummary } from '@tabletop-tanks/shared/protocol/room-state';
import { isSubset } from 'es-toolkit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { matchApiWith, type Reply } from '../../data/net/api';
import type { Connect, NoticeHandlers } from '../../data/net/connection';
import { SocketConnection } from '../../data/net/socket-connection';
import { me, refreshMe } from '../../data/player/me';
import { parseSeatFragment, saveTokens, tokensFor } from '../../data/storage/credentials';
import { ownMatches } from '../../data/storage/own-matches';
import type { GameView } from '../../games/common/game-view';
import { loadView } from '../../games/registry';
import { t } from '../../text';
import { QuestionDialog, useLoaded, type Question } from '../../ui/controls';
import { LoadingPage, Page } from '../../ui/page';
import { Unreachable } from '../battle/live/unreachable';
import { ConnectedMatch } from './connected-match';

export function MatchPage({ code }: { code: string }): VNode {
  const loaded = useLoaded(async () => {
    const own = ownMatches().find((match) => match.code === parseCode(code));
    const reply = await matchApiWith(
      (own ? tokensFor(own.series) : parseSeatFragment(location.hash))?.token,
    ).summary(code);
    if (!reply.ok) return reply.error;
    const linked = parseSeatFragment(location.hash);
    const [view, question] = await Promise.all([
      loadView(reply.value.game),
      linked ? linkQuestion(reply.value, linked.token) : ok(null),
    ]);
    return question.ok ? { summary: reply.value, view, linked, question: question.value } : question.error;
  });
  if (!loaded) return <LoadingPage />;
  return 'summary' in loaded ? <MatchWithSeat {...loaded} /> : <Unreachable code={code} error={loaded} />;
}

/** Notices a sign-out in mid-match, after which the device rejoins without a player. */
function noticingSignOut(handlers: NoticeHandlers): NoticeHandlers {
  const you: NoticeHandlers['you'] = (role) => {
    if (!role.player && me.peek()) void refreshMe();
    handlers.you(role);
  };
  return { ...handlers, you };
}

interface SeatProps {
  readonly summary: MatchSummary;
  readonly view: GameView;
  readonly linked: JoinOptions | null;
  readonly question: Question | null;
}

/** If the address is a private link, stores its tokens before joining, after asking where that changes a seat. */
function MatchWithSeat({ linked, question, ...props }: SeatProps): VNode {
  const { code, series } = props.summary;
  const settle = (takesLink: boolean): null => {
    if (linked) history.replaceState(null, '', location.pathname + location.search);
    if (linked && takesLink) saveTokens(series, linked);
    return null;
  };
  const [asking, setAsking] = useState(() => question ?? settle(true));
  const connect: Connect = (handlers) =>
    new SocketConnection(code, () => ({ ...tokensFor(series), show: true }), noticingSignOut(handlers));
  if (!asking) return <ConnectedMatch {...props} connect={connect} Gone={Unreachable} />;
  return (
    <Page>
      <QuestionDialog question={asking} onAnswer={(isYes) => setAsking(settle(isYes))} />
    </Page>
  );
}

/** The confirmation to show if a private link would change this device's seats, or else null. */
async function linkQuestion({ code, series }: MatchSummary, token?: string): Reply<Question | null> {
  const [now, then] = await Promise.all([
    matchApiWith(tokensFor(series).token).seats(code),
    matchApiWith(token).seats(code),
  ]);
  if (!now.ok) return now;
  if (!then.ok) return then;
  const title = t('ask-replace-seat');
  // The link's token replaces a stored token. Seats held by the player are kept.
  if (!isSubset(then.value, now.value))
    return ok({ title, text: t('replace-seat'), yes: t('really-replace') });
  const addsSeat = now.value.length > 0 && then.value.length > now.value.length;
  return ok(addsSeat ? { title, text: t('add-seat'), yes: t('really-add-seat') } : null);
}
