import { at, type Replay } from '@tabletop-tanks/shared';
import { rematchFault } from '@tabletop-tanks/shared/match';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { Dialog, Icon, lazy, LoadingLine, Problem, RetryButton } from '../../../kit/controls';
import type { Reply } from '../../../net/api';
import type { Session } from '../../../session/session';
import { witnessOf } from '../../../storage/dice-witness';
import { t } from '../../../text';
import type { ShownMatch } from '../../battle/shown-match';
import type { PlayProps } from '../props';

const Review = lazy(async () => (await import('../../replay/review')).Review);
const Summary = lazy(async () => (await import('../../replay/summary')).Summary);

/** What a finished match offers: its buttons, and the review while that is open. */
export function useAfterMatch(
  props: PlayProps,
  shown: ShownMatch,
): { readonly buttons: VNode; readonly review: VNode | null } {
  const { session, live } = props;
  const [open, setOpen] = useState<'summary' | 'review' | null>(null);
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
      <RematchButton {...props} />
      <button aria-pressed={open === 'review'} onClick={() => setOpen(open === 'review' ? null : 'review')}>
        {t('review')}
      </button>
      <button onClick={() => setOpen('summary')}>{t('summary')}</button>
      <Link
        href={`/new/${live.game}`}
        class="button square"
        title={t('new-match')}
        aria-label={t('new-match')}
      >
        <Icon name="plus" />
      </Link>
      {open === 'summary' && (
        <Dialog title={t('summary')} onClose={() => setOpen(null)}>
          <WithReplay session={session} show={summary} />
        </Dialog>
      )}
    </div>
  );
  const review = <WithReplay session={session} show={(replay) => <Review shown={shown} replay={replay} />} />;
  return { buttons, review: open === 'review' ? review : null };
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
  if (room.rematchCode)
    return (
      <Link href={`/m/${room.rematchCode}`} class="button primary">
        {t('go-to-rematch')}
      </Link>
    );
  if (rematchFault(props)) return null;
  if (at(room.seats, at(role.seats, 0)).wantsRematch) return <button disabled>{t('rematch-asked')}</button>;
  const isOffered = room.seats.some((seat) => seat.wantsRematch);
  return (
    <button class="primary" onClick={() => session.send('rematch', null)}>
      {t(isOffered ? 'accept-rematch' : 'rematch')}
    </button>
  );
}
