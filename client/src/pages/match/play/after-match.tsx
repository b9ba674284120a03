import { at, type Replay } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { Reply } from '../../../net/api';
import { witnessOf } from '../../../storage/own-matches';
import type { Session } from '../../../session/session';
import { t } from '../../../text';
import { Dialog } from '../../../kit/controls/dialog';
import { Problem } from '../../../kit/controls/fields';
import { Icon } from '../../../kit/controls/icon';
import { lazy } from '../../../kit/controls/lazy';
import { LoadingLine, RetryButton } from '../../../kit/controls/loading';
import type { Showing } from '../../battle/shown-match';
import type { MatchProps } from '../props';

const Review = lazy(async () => (await import('../../replay/review')).Review);
const Summary = lazy(async () => (await import('../../replay/summary')).Summary);

/** What a finished match offers: its buttons, and the review while that is open. */
export function useAfterMatch(
  props: MatchProps,
  showing: Showing,
): { readonly buttons: VNode; readonly review: VNode | null } {
  const { session, live } = props;
  const [open, setOpen] = useState<'summary' | 'review' | null>(null);
  const summary = (replay: Replay): VNode => (
    <Summary
      showing={showing}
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
  const review = (
    <WithReplay session={session} show={(replay) => <Review showing={showing} replay={replay} />} />
  );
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

function RematchButton({ session, table }: MatchProps): VNode | null {
  const [ownSeat] = session.standing.value.seats;
  if (table.rematchCode)
    return (
      <Link href={`/m/${table.rematchCode}`} class="button primary">
        {t('go-to-rematch')}
      </Link>
    );
  if (ownSeat === undefined) return null;
  if (at(table.seats, ownSeat).wantsRematch) return <button disabled>{t('rematch-asked')}</button>;
  const isOffered = table.seats.some((seat) => seat.wantsRematch);
  return (
    <button class="primary" onClick={() => session.send('rematch', null)}>
      {t(isOffered ? 'accept-rematch' : 'rematch')}
    </button>
  );
}
