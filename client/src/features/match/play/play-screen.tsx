import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { AnyIntent } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import {
  isAgainstBots,
  isAwaited,
  isOut,
  mayHaveHints,
  ownContenders,
  seatToPlay,
  seatToTaunt,
} from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Playback } from '../../../board/playback/playback';
import type { Stage } from '../../../board/stage';
import type { Session } from '../../../data/session/session';
import { hasPlayedGame, notePlayedGame } from '../../../data/storage/games-met';
import { watchesAids } from '../../../data/storage/preferences';
import type { Scene } from '../../../games/common/game-view';
import { gameName } from '../../../games/registry';
import { t } from '../../../text';
import { Dialog, lazy, Nothing } from '../../../ui/controls';
import type { KeyHelp } from '../../../ui/keys-help';
import { TurnBar } from '../../battle/banner';
import { BattlePage, BattleScreen } from '../../battle/battle-screen';
import { isWide } from '../../battle/layout';
import type { PlayProps } from '../../battle/live/props';
import { SeatFacts, TurnClock } from '../../battle/live/seat-note';
import { useShownMatch } from '../../battle/live/use-shown-match';
import { DepartureNote } from '../../battle/party/departure-note';
import { ReplayBar } from '../../battle/replay-bar';
import { TauntBubbles } from '../../battle/taunts/taunt-bubbles';
import type { Tool } from '../../battle/tools';
import { AudienceCount } from '../../spectate/audience/count';
import { useMirror } from '../../spectate/audience/use-mirror';
import { AimSwitch, ShareDialog, SpectatorBar, SpectatorOverlay } from '../../spectate/parts';
import { ChatBubble, ChatPanel, hasUnread } from '../chat/chat-panel';
import { seatNotice } from '../seats/seat-notice';
import { NudgedNote, OutNote, TimeoutNotes } from '../seats/waiting';
import { useTurnAlert } from '../use-turn-alert';
import { useAfterMatch } from './after-match';
import { HintNote, useHint } from './hint';
import { OfferNotice, PauseNotice } from './offers';
import { TAUNT_KEYS, TauntKey, TauntRow, useTauntKeys } from './taunting';
import { useCatchUp } from './use-catch-up';
import { useLastSecondOrder } from './use-last-second-order';
import { useWaitingSeat } from './use-waiting-seat';
import { WaitingNotices } from './waiting-notices';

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
    // An order can be replaced at any time, but a shared device must first learn whose turn is next.
    const isHeld =
      session.pending.value &&
      (session.pending.value.seat === undefined || session.role.value.seats.length > 1);
    const seat = situation && isCaughtUp && !isHeld ? seatToPlay(situation) : null;
    return seat?.ok ? seat.value : null;
  });
}

/** The order that this device's player has given. On a shared device it is hidden from whoever is next. */
function useOrder(session: Session): ReadonlySignal<AnyIntent | null> {
  return useComputed(() => {
    const order =
      session.role.value.seats.length === 1 ? (session.pending.value ?? session.orders.value[0]) : null;
    return order?.seat === undefined
      ? null
      : (session.rules.schemas.intent.safeParse(order.intent).data ?? null);
  });
}

function keysOf({ role, room }: PlayProps): KeyHelp[] {
  const keys: KeyHelp[] = role.seats.length > 0 ? [[TAUNT_KEYS, t('taunt')]] : [];
  return role.seats.length === 1 && !room.party ? [['L', t('key-line-up')], ...keys] : keys;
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
  const waitingSeat = useWaitingSeat(session, timeline);
  const order = useOrder(session);
  const [field, setField] = useState<{ scene: Scene; stage: Stage } | null>(null);
  const mirrored = useMirror(session, timeline.playback, field?.scene ?? null, () => watchesAids.value);
  const planner = useComputed(() => actor.value ?? mirrored.value);
  const isSpectator = props.role.seats.length === 0;
  const [isChatOpen, setChatOpen] = useState(false);
  const [isTaunting, setTaunting] = useState(false);
  const [isPointing, setPointing] = useState(false);
  const [advice, askForHint] = useHint(live);
  const afterMatch = useAfterMatch(props, shown);
  const missed = useCatchUp(session, timeline).value;
  const isUnread = hasUnread(session);
  const alert = useTurnAlert(session, isAwaited(props) && !timeline.playback.reveal.value);

  const isOver = session.rules.outcome(live.state) !== null;
  const isRewound = timeline.cursor.value !== null && !timeline.isCatchingUp.value;
  const showsEnd = session.rules.outcome(timeline.playback.state.value) !== null;
  const isPlaying = !isOver && ownContenders(props).length > 0;
  // The controls stay as they are until the last move has been shown.
  const showsReplayBar = isRewound || (!isPlaying && (showsEnd || !isOver));
  const submit = (intent: unknown): void => {
    const seat = actor.peek();
    if (seat === null) return;
    if (!session.rules.isSettingUp?.(timeline.playback.state.peek())) notePlayedGame(live.game);
    session.act(intent, seat);
  };
  useLastSecondOrder(session, field?.scene, submit);
  const interruption = isOver ? null : room.paused ? <PauseNotice {...props} /> : seatNotice(props);
  const onScreen = timeline.playback.state.value;
  // A player joins the watchers only once the board has shown them go out.
  const showsOut =
    !session.isLocal &&
    isOut(props) &&
    (isRewound || isOut({ ...props, contenders: session.rules.contenders(onScreen) }));
  const isWatching = (isSpectator || showsOut) && !showsEnd && !isOver;
  const mayTaunt = seatToTaunt(props).ok;
  const isTheirTurn = !session.rules.toAct(onScreen).some((seat) => props.role.seats.includes(seat));
  useTauntKeys(session, mayTaunt);
  // The row of taunts gives way to the turn's own buttons.
  useEffect(() => setTaunting(false), [isTheirTurn, mayTaunt]);
  // A phone has one row for buttons, and gives it to the first of these that applies.
  const row = isRewound
    ? 'replay'
    : interruption
      ? 'interruption'
      : isWatching
        ? 'spectator'
        : showsReplayBar
          ? 'replay'
          : 'game';
  const hasRoomFor = (wanted: typeof row): boolean => isWide.value || row === wanted;
  const showsPanel =
    !interruption && !(isRewound && (isOver || isPlaying)) && !afterMatch.review && mirrored.value === null;
  const controls = (scene: Scene | null): VNode => (
    <>
      {!afterMatch.review && (
        <TurnBar shown={shown}>
          {!isOver && room.turnSeconds > 0 && !timeline.playback.reveal.value && (
            <TurnClock session={session} isPaused={room.paused} />
          )}
        </TurnBar>
      )}
      {advice && (
        <HintNote
          advice={advice}
          scene={scene}
          module={props.view.module}
          onOutdated={() => askForHint(null)}
        />
      )}
      {afterMatch.review}
      {isOver && (showsEnd || isRewound) && !afterMatch.review && afterMatch.buttons}
      {showsReplayBar && hasRoomFor('replay') && <ReplayBar timeline={timeline} isLive={!isOver} />}
      {isWatching && hasRoomFor('spectator') && (
        <SpectatorBar {...props} isDrawing={isPointing} onDraw={setPointing} />
      )}
      {hasRoomFor('interruption') && interruption}
      {showsPanel && hasRoomFor('game') && scene?.panel()}
      {mayTaunt &&
        hasRoomFor('game') &&
        (isTaunting ? (
          <TauntRow session={session} onDone={() => setTaunting(false)} />
        ) : (
          isTheirTurn && !isWide.value && <TauntKey onClick={() => setTaunting(true)} />
        ))}
    </>
  );
  const audience =
    room.spectators > 0 &&
    (isPlaying && !live.state.party ? (
      <AimSwitch {...props} scene={field?.scene ?? null} />
    ) : (
      <span class="row tight audience">
        <AudienceCount count={room.spectators} />
      </span>
    ));
  const tools: (Tool | false)[] = [
    session.hasPartner && {
      icon: 'pin',
      label: t('point'),
      pressed: isPointing,
      action: () => setPointing(!isPointing),
    },
    mayHaveHints(props, live.state) && {
      icon: 'bulb',
      label: t('hint'),
      disabled: actor.value === null || advice === 'thinking',
      action: () => askForHint(actor.value ?? 0),
    },
    {
      icon: 'chat',
      label: t(isUnread ? 'chat-unread' : 'chat'),
      isUnread,
      action: () => setChatOpen(!isChatOpen),
    },
    mayTaunt &&
      isWide.value && {
        icon: 'taunt',
        label: t('taunt'),
        pressed: isTaunting,
        action: () => setTaunting(!isTaunting),
      },
    row === 'spectator' &&
      !isWide.value && { icon: 'back', label: t('step-back'), action: () => timeline.step(-1) },
  ];
  const chat = isChatOpen && (
    <ChatPanel session={session}>
      {mayTaunt && !isWide.value && <TauntRow session={session} isInChat onDone={() => setChatOpen(false)} />}
    </ChatPanel>
  );

  return (
    <BattlePage title={gameName(live.game)} alert={alert}>
      <BattleScreen
        title={gameName(live.game)}
        tools={tools}
        indicator={audience}
        menu={(close) => <MatchMenu {...props} seq={timeline.playback.seq.value} onDone={close} />}
        shown={shown}
        input={{
          actor: planner,
          waitingSeat,
          order,
          submit,
          draftKey: session.code,
          hasAids: room.aids && (!isSpectator || watchesAids.value),
          rationsAids: !isSpectator && !isAgainstBots(props, live.state, ['easy']),
        }}
        keys={keysOf(props)}
        isMirror={mirrored.value !== null}
        onScene={(scene, stage) => setField({ scene, stage })}
        showsGesture={!hasPlayedGame(live.game)}
        controls={controls}
        seatNote={(seat) => <SeatFacts {...props} seat={seat} state={shown.timeline.playback.state.value} />}
        overlay={
          <>
            {missed && !isRewound && <CatchUp shown={shown} missed={missed} scene={field?.scene} />}
            {session.hasPartner && (
              <Pointing {...props} isAiming={isPointing} onDone={() => setPointing(false)} />
            )}
            {field && <TauntBubbles session={session} shown={shown} stage={field.stage} />}
            {(isSpectator || showsOut) && field && (
              <SpectatorOverlay
                {...props}
                shown={shown}
                stage={field.stage}
                isDrawing={isPointing}
                onDraw={setPointing}
              />
            )}
          </>
        }
        ending={afterMatch.card}
        aside={(ROOMY.matches && chat) || undefined}
        mayRewind
      />
      {!timeline.isCatchingUp.value && <WaitingNotices {...props} />}
      {showsOut && isWatching && <OutNote />}
      <TimeoutNotes {...props} />
      <DepartureNote shown={shown} />
      <NudgedNote {...props} />
      <OfferNotice {...props} />
      {!chat && <ChatBubble session={session} />}
      {shared && (
        <ShareDialog {...shared} shown={shown} code={session.code} onClose={() => setShared(null)} />
      )}
      {chat && !ROOMY.matches && (
        <Dialog title={t('chat')} onClose={() => setChatOpen(false)}>
          {chat}
        </Dialog>
      )}
    </BattlePage>
  );
}
