import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { mayHaveHints, ownContenders, seatToPlay } from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Playback } from '../../../board/playback/playback';
import type { Stage } from '../../../board/stage';
import type { Session } from '../../../data/session/session';
import { hasPlayedGame, notePlayedGame } from '../../../data/storage/games-met';
import { watchesAids } from '../../../data/storage/preferences';
import type { Scene } from '../../../games/common/game-view';
import { gameName } from '../../../games/registry';
import { t } from '../../../text';
import { Dialog, IconButton, lazy, Nothing } from '../../../ui/controls';
import { Page } from '../../../ui/page';
import { Banner } from '../../battle/banner';
import { BattleScreen } from '../../battle/battle-screen';
import type { PlayProps } from '../../battle/live/props';
import { SeatNote } from '../../battle/live/seat-note';
import { useShownMatch } from '../../battle/live/use-shown-match';
import { FoldedMoves } from '../../battle/move-list';
import { ReplayBar } from '../../battle/replay-bar';
import { useRewinding } from '../../battle/use-rewinding';
import { AudienceCount } from '../../spectate/audience/count';
import { useMirror } from '../../spectate/audience/use-mirror';
import { AimSwitch, ShareDialog, SpectatorBar, SpectatorOverlay } from '../../spectate/parts';
import { ChatBubble, ChatPanel, hasUnread } from '../chat/chat-panel';
import { seatNotice } from '../seats/seat-notice';
import { NudgedNote, TimeoutNotes } from '../seats/waiting';
import { useTurnAlert } from '../use-turn-alert';
import { useAfterMatch } from './after-match';
import { HintNote, useHint } from './hint';
import { OfferNotice, PauseNotice } from './offers';
import { useCatchUp } from './use-catch-up';
import { WaitingBar } from './waiting-bar';

const MatchMenu = lazy(async () => (await import('./match-menu')).MatchMenu);
const CatchUp = lazy(async () => (await import('./catch-up')).CatchUp, Nothing);
const Pointing = lazy(async () => (await import('./pointing')).Pointing, Nothing);

/** Screens where the chat fits beside the battlefield. On others it opens as a dialog. */
const ROOMY = matchMedia('(min-width: 900px) and (min-height: 760px) and (orientation: landscape)');

/** Null unless the screen has caught up with the match and one of this device's seats is to act. */
function useActor(session: Session, playback: Playback): ReadonlySignal<Seat | null> {
  return useComputed(() => {
    const { situation } = session;
    const isCaughtUp = !playback.isPlaying.value && playback.seq.value === session.live.value?.seq;
    const seat = situation && isCaughtUp && !session.pending.value ? seatToPlay(situation) : null;
    return seat?.ok ? seat.value : null;
  });
}

export function PlayScreen(props: PlayProps): VNode {
  const { session, room, live } = props;
  const [shared, setShared] = useState<{ seq?: number } | null>(null);
  const shown = {
    ...useShownMatch(props),
    share: session.isLocal ? undefined : (seq?: number) => setShared({ seq }),
  };
  const { timeline } = shown;
  const actor = useActor(session, timeline.playback);
  const [field, setField] = useState<{ scene: Scene; stage: Stage } | null>(null);
  const mirrored = useMirror(session, timeline.playback, field?.scene ?? null, () => watchesAids.value);
  const planner = useComputed(() => actor.value ?? mirrored.value);
  const isSpectator = props.role.seats.length === 0;
  const [open, setOpen] = useState<'menu' | 'chat' | null>(null);
  const [isPointing, setPointing] = useState(false);
  const [advice, askForHint] = useHint(live);
  const afterMatch = useAfterMatch(props, shown);
  const close = (): void => setOpen(null);
  useRewinding(timeline, () => setOpen(open === 'menu' ? null : open));
  const missed = useCatchUp(session, timeline).value;
  const isUnread = hasUnread(session);
  const alert = useTurnAlert(session, seatToPlay(props).ok);

  const isOver = session.rules.outcome(live.state) !== null;
  const isRewound = timeline.cursor.value !== null && !timeline.isCatchingUp.value;
  const showsEnd = session.rules.outcome(timeline.playback.state.value) !== null;
  const isPlaying = !isOver && ownContenders(props).length > 0;
  // The controls stay as they are until the last move has been shown.
  const showsReplayBar = isRewound || (!isPlaying && (showsEnd || !isOver));
  const submit = (intent: unknown): void => {
    if (actor.peek() === null) return;
    if (!session.rules.isSettingUp?.(timeline.playback.state.peek())) notePlayedGame(live.game);
    session.act(intent);
  };
  const controls = (scene: Scene | null): VNode => (
    <>
      {!afterMatch.review && <Banner shown={shown} />}
      {advice && (
        <HintNote
          advice={advice}
          scene={scene}
          module={props.view.module}
          onOutdated={() => askForHint(null)}
        />
      )}
      {afterMatch.review}
      {showsReplayBar && <ReplayBar timeline={timeline} isLive={!isOver} />}
      {isSpectator && !showsEnd && !isOver && (
        <SpectatorBar {...props} isDrawing={isPointing} onDraw={setPointing} />
      )}
      {isOver && (showsEnd || isRewound) && !afterMatch.review && afterMatch.buttons}
      {room.paused && !isOver ? (
        <PauseNotice {...props} />
      ) : (
        (!isOver && seatNotice(props)) ||
        (!(isRewound && (isOver || isPlaying)) &&
          !afterMatch.review &&
          mirrored.value === null &&
          scene?.panel())
      )}
    </>
  );
  const tools = (
    <div class={session.hasPartner ? 'row tight crowded' : 'row tight'}>
      {room.spectators > 0 &&
        (isPlaying ? (
          <AimSwitch {...props} scene={field?.scene ?? null} />
        ) : (
          <span class="row tight audience">
            <AudienceCount count={room.spectators} />
          </span>
        ))}
      {mayHaveHints(props, live.state) && (
        <IconButton
          icon="bulb"
          label={t('hint')}
          disabled={actor.value === null || advice === 'thinking'}
          onClick={() => askForHint(actor.value ?? 0)}
        />
      )}
      {session.hasPartner && (
        <IconButton
          icon="pin"
          label={t('point')}
          pressed={isPointing}
          onClick={() => setPointing(!isPointing)}
        />
      )}
      <span class={isUnread ? 'unread' : undefined}>
        <IconButton
          icon="chat"
          label={t(isUnread ? 'chat-unread' : 'chat')}
          onClick={() => setOpen(open === 'chat' ? null : 'chat')}
        />
      </span>
      <IconButton icon="menu" label={t('menu')} onClick={() => setOpen('menu')} />
    </div>
  );
  const chat = open === 'chat' && <ChatPanel session={session} />;

  return (
    <Page title={gameName(live.game)} alert={alert} layout="play" tools={tools}>
      <BattleScreen
        shown={shown}
        input={{
          actor: planner,
          submit,
          draftKey: session.code,
          hasAids: room.aids && (!isSpectator || watchesAids.value),
        }}
        isMirror={mirrored.value !== null}
        onScene={(scene, stage) => setField({ scene, stage })}
        showsGesture={!hasPlayedGame(live.game)}
        controls={controls}
        seatNote={(seat) => <SeatNote {...props} seat={seat} state={shown.timeline.playback.state.value} />}
        overlay={
          <>
            {missed && !isRewound && <CatchUp shown={shown} missed={missed} />}
            {session.hasPartner && (
              <Pointing {...props} isAiming={isPointing} onDone={() => setPointing(false)} />
            )}
            {isSpectator && field && (
              <SpectatorOverlay
                {...props}
                shown={shown}
                stage={field.stage}
                isDrawing={isPointing}
                onDraw={setPointing}
              />
            )}
            {afterMatch.card}
            <NudgedNote {...props} />
            <OfferNotice {...props} />
            <WaitingBar {...props} timeline={timeline} />
            {!chat && <ChatBubble session={session} />}
          </>
        }
        note={<TimeoutNotes {...props} />}
        aside={(ROOMY.matches && chat) || undefined}
        mayRewind
      />
      {open === 'menu' && (
        <Dialog title={gameName(live.game)} onClose={close}>
          <MatchMenu {...props} seq={timeline.playback.seq.value} onDone={close} />
          <FoldedMoves shown={shown} mayRewind />
        </Dialog>
      )}
      {shared && (
        <ShareDialog {...shared} shown={shown} code={session.code} onClose={() => setShared(null)} />
      )}
      {chat && !ROOMY.matches && (
        <Dialog title={t('chat')} onClose={close}>
          {chat}
        </Dialog>
      )}
    </Page>
  );
}
