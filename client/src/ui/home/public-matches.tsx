import { isOpenSeat, type MatchSummary } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { api } from '../../net/api';
import { t } from '../../text';
import { seatName } from '../../text/names';
import { Problem } from '../parts/fields';
import { Emblem } from '../parts/emblem';

const REFRESH_MS = 4000;

export function PublicMatches(): VNode {
  const [reply, setReply] = useState<Awaited<ReturnType<typeof api.publicMatches>> | null>(null);
  useEffect(() => {
    const refresh = (): void => void api.publicMatches().then(setReply);
    const timer = setInterval(() => {
      if (!document.hidden) refresh();
    }, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, []);
  return (
    <section class="stack">
      <h2>{t('public-matches')}</h2>
      {reply?.ok === false && <Problem text={reply.error.message} />}
      {reply?.ok && reply.value.length === 0 && <p class="muted">{t('no-public-matches')}</p>}
      <ul class="match-list">
        {reply?.ok && reply.value.map((match) => <MatchRow key={match.code} match={match} />)}
      </ul>
    </section>
  );
}

function MatchRow({ match: { code, game, phase, seats, seq } }: { match: MatchSummary }): VNode {
  const freeSeats = seats.filter(isOpenSeat).length;
  const isJoinable = phase === 'lobby' && freeSeats > 0;
  return (
    <li class="card row spread">
      <div class="stack tight">
        <span>
          <strong>{t(game)}</strong>{' '}
          <small>{isJoinable ? t('seats-free', { count: freeSeats }) : t('at-move', { seq })}</small>
        </span>
        <div class="row wrap">
          {seats.map((seat, index) => (
            <span key={index} class="row tight">
              <Emblem seat={index} />
              <span class="name">{seatName(seat)}</span>
            </span>
          ))}
        </div>
      </div>
      <Link href={`/m/${code}`} class={isJoinable ? 'button primary' : 'button'}>
        {t(isJoinable ? 'join' : 'watch')}
      </Link>
    </li>
  );
}
