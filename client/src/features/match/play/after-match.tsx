import { at } from '@tabletop-tanks/shared/basics/lists';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { Replay } from '@tabletop-tanks/shared/engine/log';
import { rematchRefusal } from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { playSound } from '../../../board/sound/play';
import type { Reply } from '../../../data/net/api';
import type { Session } from '../../../data/session/session';
import { witnessOf } from '../../../data/storage/dice-witness';
import { isInQuietMode } from '../../../games/registry';
import { t } from '../../../text';
import { Dialog, IconLink, lazy, LoadingLine, Nothing, Problem, RetryButton } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';
import { ownResult } from '../../battle/result';
import type { ShownMatch } from '../../battle/shown-match';
import { rematchPath } from '../rematch-path';

const EndingCard = lazy(async () => (await import('../../battle/ending-card')).EndingCard, Nothing);
const Review = lazy(async () => (await import('../../replay/review')).Review);
const Summary = lazy(async () => (await import('../../replay/summary')).Summary);

interface AfterMatch {
  readonly buttons: VNode;
  /** Replaces the buttons while it is open. */
  readonly review: VNode | null;
  /** Shown while the final state is on screen, until it is closed. */
  readonly card: VNode | null;
}

export function useAfterMatch(props: PlayProps, shown: ShownMatch): AfterMatch {
  const { session, live } = props;
  const [open, setOpen] = useState<'summary' | 'review' | null>(null);
  const [isCardClosed, setCardClosed] = useState(false);
  const outcome = session.rules.outcome(shown.timeline.playback.state.value);
  const result = outcome && ownResult(shown, outcome);
  useEndingSound(live.game, live.entry !== null ? result : null);
  const close = (): void => setOpen(null);
  const showsCard = outcome !== null && !isCardClosed && open !== 'review';
  const summary = (replay: Replay): VNode => (
    <Summary
      shown={shown}
      replay={replay}
      witness={witnessOf(session.code)}
      fileName={`${live.game}-${session.code}.replay.json`}
    />
  );
  const buttons = (
    <div class="row tight fill after-match">
      {!showsCard && <RematchButton {...props} />}
      <button onClick={() => setOpen('review')}>{t('review')}</button>
      <button onClick={() => setOpen('summary')}>{t('summary')}</button>
      <IconLink icon="plus" label={t('new-match')} href={`/new/${live.game}`} />
      {open === 'summary' && (
        <Dialog title={t('summary')} onClose={close}>
          <WithReplay session={session} show={summary} />
        </Dialog>
      )}
    </div>
  );
  const card = showsCard && (
    <EndingCard shown={shown} outcome={outcome} onClose={() => setCardClosed(true)}>
      <RematchButton {...props} />
      {result === 'lost' && <button onClick={() => setOpen('review')}>{t('see-why')}</button>}
      {props.role.seats.length === 0 && (
        <button onClick={() => shown.timeline.play()}>{t('watch-again')}</button>
      )}
    </EndingCard>
  );
  const review = open === 'review' && (
    <WithReplay
      session={session}
      show={(replay) => <Review shown={shown} replay={replay} onClose={close} />}
    />
  );
  return { buttons, review: review || null, card: card || null };
}

/** Plays once, and only for a player who sees the match end live. */
function useEndingSound(game: GameId, result: ReturnType<typeof ownResult>): void {
  const isDue = useRef(true);
  useEffect(() => {
    if (!result || !isDue.current || isInQuietMode(game)) return;
    isDue.current = false;
    playSound(result === 'lost' ? 'defeat' : result === 'won' ? 'victory' : 'chime');
  }, [result]);
}

function WithReplay({ session, show }: { session: Session; show: (replay: Replay) => VNode }): VNode {
  const [replay, setReplay] = useState<Awaited<Reply<Replay>> | null>(null);
  useEffect(() => {
    if (!replay) void session.fetchReplay().then(setReplay);
  }, [replay]);
  if (!replay) return <LoadingLine />;
  if (replay.ok) return show(replay.value);
  return (
    <div class="stack">
      <Problem text={replay.error.message} />
      <RetryButton onClick={() => setReplay(null)} />
    </div>
  );
}

function RematchButton(props: PlayProps): VNode | null {
  const { session, room, role } = props;
  const path = rematchPath(session);
  if (path)
    return (
      <Link href={path} class="button primary">
        {t('go-to-rematch')}
      </Link>
    );
  if (rematchRefusal(props)) return null;
  if (at(room.seats, at(role.seats, 0)).wantsRematch) return <button disabled>{t('rematch-asked')}</button>;
  const isOffered = room.seats.some((seat) => seat.wantsRematch);
  return (
    <button class="primary" onClick={() => session.send('rematch', null)}>
      {t(isOffered ? 'accept-rematch' : 'rematch')}
    </button>
  );
}
