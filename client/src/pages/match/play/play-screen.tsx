import { useComputed, type ReadonlySignal } from '@preact/signals';
import { at, type Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Scene } from '../../../kit/game-view';
import type { Session } from '../../../session/session';
import type { Playback } from '../../../kit/playback/playback';
import { t } from '../../../text';
import { gameName } from '../../../text/names';
import { Dialog } from '../../../kit/controls/dialog';
import { Icon, IconButton } from '../../../kit/controls/icon';
import { Page } from '../../frame/page';
import { ChatBubble, useUnread } from '../chat/chat-bubble';
import { ChatPanel } from '../chat/chat-panel';
import { Banner } from '../../battle/banner';
import { ReplayBar } from '../../battle/replay-bar';
import { Theatre } from '../../battle/battle-screen';
import { useAfterMatch } from './after-match';
import { HintNote, mayHaveHints, useHint } from './hint';
import { MatchMenu } from './match-menu';
import { OfferNotice, PauseNotice } from './offers';
import type { MatchProps } from '../props';
import { SeatNote } from '../seats/seat-note';
import { seatNotice } from '../seats/seat-notice';
import { useShowing } from './use-shown-match';
import { useTurnAlert } from '../use-turn-alert';

/** Where chat fits beside the battlefield. Elsewhere it opens over it. */
const ROOMY = matchMedia('(min-width: 900px) and (min-height: 760px) and (orientation: landscape)');

/** Null unless the screen has caught up with the match and one of this device's seats is to act. */
function useActor(session: Session, playback: Playback): ReadonlySignal<Seat | null> {
  return useComputed(() => {
    const table = session.table.value;
    if (
      playback.isPlaying.value ||
      session.pending.value ||
      table?.paused ||
      playback.seq.value !== session.live.value?.seq
    )
      return null;
    const isOwn = (seat: Seat): boolean =>
      session.standing.value.seats.includes(seat) && table?.seats[seat]?.kind === 'human';
    return session.rules.toAct(playback.state.value).find(isOwn) ?? null;
  });
}

export function PlayScreen(props: MatchProps): VNode {
  const { session, table, live } = props;
  const showing = useShowing(props);
  const { timeline, ownSeats } = showing;
  const actor = useActor(session, timeline.playback);
  const [open, setOpen] = useState<'menu' | 'chat' | null>(null);
  const [advice, askForHint] = useHint(live);
  const afterMatch = useAfterMatch(props, showing);
  const close = (): void => setOpen(null);
  const hasUnread = useUnread(session, open === 'chat');
  const isOwnTurn = session.rules
    .toAct(live.state)
    .some((seat) => ownSeats.includes(seat) && at(table.seats, seat).kind === 'human');
  const alert = useTurnAlert(session, isOwnTurn && !table.paused);

  const isOver = session.rules.outcome(live.state) !== null;
  const isRewound = timeline.cursor.value !== null;
  const showsEnd = session.rules.outcome(timeline.playback.state.value) !== null;
  const isPlaying = !isOver && session.rules.contenders(live.state).some((seat) => ownSeats.includes(seat));
  const mayRewind = !isPlaying || isRewound;
  const controls = (scene: Scene | null): VNode => (
    <>
      {!afterMatch.review && <Banner showing={showing} />}
      {advice && <HintNote advice={advice} scene={scene} module={props.view.module} />}
      {afterMatch.review}
      {mayRewind && <ReplayBar timeline={timeline} isLive={!isOver} />}
      {isOver && (showsEnd || isRewound) && afterMatch.buttons}
      {table.paused && !isOver ? (
        <PauseNotice {...props} />
      ) : (
        (!isOver && seatNotice(props)) || (!(isOver && (isRewound || afterMatch.review)) && scene?.panel())
      )}
    </>
  );
  const tools = (
    <div class="row tight">
      {table.spectators > 0 && (
        <span class="row tight audience">
          <Icon name="eye" />
          {t('watching', { count: table.spectators })}
        </span>
      )}
      {mayHaveHints(props) && (
        <IconButton
          icon="bulb"
          label={t('hint')}
          disabled={actor.value === null || advice === 'thinking'}
          onClick={() => askForHint(actor.value ?? 0)}
        />
      )}
      <span class={hasUnread ? 'unread' : undefined}>
        <IconButton
          icon="chat"
          label={t(hasUnread ? 'chat-unread' : 'chat')}
          onClick={() => setOpen(open === 'chat' ? null : 'chat')}
        />
      </span>
      <IconButton icon="menu" label={t('menu')} onClick={() => setOpen('menu')} />
    </div>
  );
  const chat = open === 'chat' && <ChatPanel session={session} />;

  return (
    <Page title={gameName(live.game)} alert={alert} layout="play" tools={tools}>
      <Theatre
        showing={showing}
        hands={{ actor, submit: (intent) => session.act(intent), draftKey: session.code }}
        controls={controls}
        seatNote={(seat) => <SeatNote {...props} seat={seat} />}
        overlay={
          <>
            <OfferNotice {...props} />
            {!chat && <ChatBubble session={session} />}
          </>
        }
        aside={(ROOMY.matches && chat) || undefined}
        mayRewind={mayRewind}
      />
      {open === 'menu' && (
        <Dialog title={gameName(live.game)} onClose={close}>
          <MatchMenu {...props} seq={timeline.playback.seq.value} onDone={close} />
        </Dialog>
      )}
      {chat && !ROOMY.matches && (
        <Dialog title={t('chat')} onClose={close}>
          {chat}
        </Dialog>
      )}
    </Page>
  );
}
