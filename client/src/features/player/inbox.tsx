import type { InboxMatch } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { IconButton, Problem } from '../../ui/controls';
import { handOverTokens } from '../../data/player/claims';
import { playerApi } from '../../data/player/routes';
import { usePolled } from '../../ui/use-polled';
import { InboxCard } from './inbox-card';
import './player.css';
import { t } from './text';
import { closeOutdatedAlerts } from './tray';

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 3;
const PAGE_SIZE = 12;

export function Inbox(): VNode {
  const [isOpen, setOpen] = useState(false);
  const [offset, setOffset] = useState(0);
  const [answers, setAnswers] = useState(0);
  const load = async (): ReturnType<typeof playerApi.matches> => {
    closeOutdatedAlerts();
    await handOverTokens();
    // One more shows whether there is a next page.
    return playerApi.matches(PAGE_SIZE + 1, offset);
  };
  const reply = usePolled(load, REFRESH_MS, [offset, answers]);
  const latest = useRef<readonly InboxMatch[]>([]);
  if (reply?.ok) latest.current = reply.value;
  const matches = latest.current;
  const isDelayed = reply?.ok === false;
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
          <InboxCard key={match.code} match={match} onAnswered={() => setAnswers(answers + 1)} />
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
