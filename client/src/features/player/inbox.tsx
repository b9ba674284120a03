import { ok } from '@tabletop-tanks/shared/basics/result';
import { PLAYER_LIMITS } from '@tabletop-tanks/shared/player/limits';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { playerApi } from '../../data/net/api';
import { claimTokens } from '../../data/player/claims';
import { inbox, inboxProblem, inboxReadAt } from '../../data/player/inbox';
import { Icon, Problem } from '../../ui/controls';
import { Pager } from '../../ui/pager';
import { useFetched } from '../../ui/use-fetched';
import { closeOutdatedAlerts } from './close-alerts';
import { InboxCard } from './inbox-card';
import './player.css';
import { t } from './text';

const SHOWN_AT_FIRST = 3;
const PAGE_SIZE = PLAYER_LIMITS.inboxPage;

const INBOX_ID = 'inbox';

/** Leads down the page to the matches in which it is the player's turn. */
export function TurnsWaiting(): VNode {
  const count = inbox.value?.matches.filter(({ standing }) => standing === 'your-turn').length ?? 0;
  if (count === 0) return <></>;
  const goToInbox = (): void => {
    const section = document.getElementById(INBOX_ID);
    section?.scrollIntoView();
    section?.focus();
  };
  return (
    <button class="primary turns-waiting" onClick={goToInbox}>
      {t('turns-waiting', { count })}
      <Icon name="south" />
    </button>
  );
}

export function Inbox(): VNode {
  const [isOpen, setOpen] = useState(false);
  const [offset, setOffset] = useState(0);
  // The inbox room's state holds the first page. Later pages are fetched, and again on each room update.
  const later = useFetched(
    async () => (offset > 0 ? playerApi.matches({ offset, limit: PAGE_SIZE + 1 }) : ok(null)),
    [offset, inboxReadAt.value],
  );
  useEffect(closeOutdatedAlerts, [inboxReadAt.value]);
  useEffect(() => void claimTokens(), []);
  const matches = (offset > 0 ? later.value : null) ?? inbox.value?.matches ?? [];
  const isDelayed = (inboxProblem.value ?? later.error) !== null;
  if (matches.length === 0 && offset === 0 && !isDelayed) return <></>;
  const shown = matches
    .slice(0, PAGE_SIZE)
    .filter(({ standing }, index) => isOpen || index < SHOWN_AT_FIRST || standing === 'your-turn');
  const hasMore = shown.length < matches.length;
  return (
    <section id={INBOX_ID} class="stack" tabIndex={-1} aria-label={t('my-matches')}>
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
      {isOpen ? (
        <Pager
          offset={offset}
          pageSize={PAGE_SIZE}
          hasMore={hasMore}
          labels={[t('earlier-page'), t('later-page')]}
          onChange={setOffset}
        />
      ) : (
        hasMore && (
          <div class="row pager">
            <button onClick={() => setOpen(true)}>{t('more-matches')}</button>
          </div>
        )
      )}
    </section>
  );
}
