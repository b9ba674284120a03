import { at } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { witnessOf } from '../../net/memory';
import { t } from '../../text';
import { Dialog } from '../parts/dialog';
import { Problem } from '../parts/fields';
import { useLoaded } from '../parts/use-loaded';
import { Summary } from '../replay/summary';
import type { Showing } from '../theatre/showing';
import type { MatchProps } from './props';

type AfterProps = MatchProps & { readonly showing: Showing };

export function AfterMatch(props: AfterProps): VNode {
  const [isSummaryOpen, setSummaryOpen] = useState(false);
  return (
    <div class="row tight fill after-match">
      <RematchButton {...props} />
      <button onClick={() => setSummaryOpen(true)}>{t('summary')}</button>
      <Link href={`/new/${props.live.game}`} class="button">
        {t('new-match')}
      </Link>
      {isSummaryOpen && (
        <Dialog title={t('summary')} onClose={() => setSummaryOpen(false)}>
          <MatchSummary {...props} />
        </Dialog>
      )}
    </div>
  );
}

function MatchSummary({ session, live, showing }: AfterProps): VNode {
  const replay = useLoaded(() => session.fetchReplay());
  if (!replay) return <p class="muted">{t('loading')}</p>;
  if (!replay.ok) return <Problem text={replay.error.message} />;
  return (
    <Summary
      showing={showing}
      replay={replay.value}
      witness={witnessOf(session.code)}
      fileName={`${live.game}-${session.code}.replay.json`}
    />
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
