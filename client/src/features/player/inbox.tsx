import { PLAYER_LIMITS, type InboxCardView } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { playerApi } from '../../data/net/api';
import { claimTokens } from '../../data/player/claims';
import { inbox, inboxProblem, inboxReadAt } from '../../data/player/inbox';
import { IconButton, Problem } from '../../ui/controls';
import { closeOutdatedAlerts } from './close-alerts';
import { InboxCard } from './inbox-card';
import './player.css';
import { t } from './text';

const SHOWN_AT_FIRST = 3;
const PAGE_SIZE = PLAYER_LIMITS.inboxPage;

export function Inbox(): VNode {
  const [isOpen, setOpen] = useState(false);
  const [offset, setOffset] = useState(0);
  const [laterPage, setLaterPage] = useState<readonly InboxCardView[]>([]);
  // The inbox room's state holds the first page. Later pages are fetched over HTTP, and again on each room update.
  useEffect(() => {
    closeOutdatedAlerts();
    let isCurrent = true;
    if (offset > 0)
      void playerApi
        .matches({ offset, limit: PAGE_SIZE + 1 })
        .then((reply) => isCurrent && reply.ok && setLaterPage(reply.value));
    return () => void (isCurrent = false);
  }, [offset, inboxReadAt.value]);
  useEffect(() => void claimTokens(), []);
  const matches = offset > 0 ? laterPage : (inbox.value?.matches ?? []);
  const isDelayed = inboxProblem.value !== null;
  if (matches.length === 0 && offset === 0 && !isDelayed) return <></>;
  const shown = matches
    .slice(0, PAGE_SIZE)
    .filter(({ standing }, index) => isOpen || index < SHOWN_AT_FIRST || standing === 'your-turn');
  const hasMore = shown.length < matches.length;
  return (
    <section class="stack" aria-label={t('my-matches')}>
      <div class="row wrap spread">
        <h2>{t('my-matches')}</h2>
        <Link href="/me" class="button">
          {t('challenge-friend')}
        </Link>
      </div>
      <Problem text={isDelayed ? t('inbox-delayed') : null} />
      <ul class="match-list">
        {shown.map((match) => (
          <InboxCard key={match.code} match={match} />
        ))}
      </ul>
      {(hasMore || offset > 0) && (
        <div class="row pager">
          {isOpen ? (
            <>
              <IconButton
                icon="back"
                label={t('earlier-page')}
                disabled={offset === 0}
                onClick={() => setOffset(offset - PAGE_SIZE)}
              />
              <output>{offset / PAGE_SIZE + 1}</output>
              <IconButton
                icon="forward"
                label={t('later-page')}
                disabled={!hasMore}
                onClick={() => setOffset(offset + PAGE_SIZE)}
              />
            </>
          ) : (
            <button onClick={() => setOpen(true)}>{t('more-matches')}</button>
          )}
        </div>
      )}
    </section>
  );
}
