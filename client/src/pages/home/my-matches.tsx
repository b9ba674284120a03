import { at, hasWon, type MatchSummary, type Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../kit/controls';
import { api } from '../../net/api';
import { credentialsFor } from '../../storage/credentials';
import { forgetMatch, ownMatches } from '../../storage/own-matches';
import { t } from '../../text';
import { MatchCard } from '../watch/match-card';
import { usePolled } from '../watch/use-polled';

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 3;
const ORDER = ['waits-for-you', 'at-move', 'in-lobby', 'you-won', 'you-lost', 'draw'] as const;

interface OwnMatch {
  readonly match: MatchSummary;
  readonly standing: (typeof ORDER)[number];
}

function standingIn(
  { phase, outcome, toAct, seats }: MatchSummary,
  own: readonly Seat[],
): OwnMatch['standing'] {
  if (outcome)
    return outcome.result === 'draw'
      ? 'draw'
      : own.some((seat) => hasWon(outcome, seat))
        ? 'you-won'
        : 'you-lost';
  if (phase === 'lobby') return 'in-lobby';
  return toAct.some((seat) => own.includes(seat) && at(seats, seat).kind === 'human')
    ? 'waits-for-you'
    : 'at-move';
}

async function loadOwnMatches(): Promise<{ matches: OwnMatch[]; unanswered: number }> {
  let unanswered = 0;
  const found = await Promise.all(
    ownMatches().map(async ({ code, series, seats }) => {
      const reply = await api.match(code, credentialsFor(series).token);
      if (!reply.ok && reply.error.code === 'no-such-match') forgetMatch(code);
      else if (!reply.ok) unanswered++;
      return reply.ok ? [{ match: reply.value, standing: standingIn(reply.value, seats) }] : [];
    }),
  );
  const rank = ({ standing }: OwnMatch): number =>
    Math.min(ORDER.indexOf(standing), ORDER.indexOf('you-won'));
  return { matches: found.flat().sort((a, b) => rank(a) - rank(b)), unanswered };
}

export function MyMatches(): VNode | null {
  const { matches = [], unanswered = 0 } = usePolled(loadOwnMatches, REFRESH_MS) ?? {};
  const [showsAll, setShowsAll] = useState(false);
  if (matches.length + unanswered === 0) return null;
  const shown = matches.filter(
    ({ standing }, index) => showsAll || index < SHOWN_AT_FIRST || standing === 'waits-for-you',
  );
  return (
    <section class="stack" aria-label={t('my-matches')}>
      <div class="row spread">
        <h2>{t('my-matches')}</h2>
        {shown.length < matches.length && (
          <button onClick={() => setShowsAll(true)}>{t('show-all', { count: matches.length })}</button>
        )}
      </div>
      <Problem text={unanswered > 0 ? t('matches-delayed', { count: unanswered }) : null} />
      <ul class="match-list">
        {shown.map(({ match, standing }) => (
          <MatchCard
            key={match.code}
            match={match}
            note={t(standing, { seq: match.seq })}
            token={credentialsFor(match.series).token}
            action={t(standing === 'waits-for-you' ? 'go-play' : 'open-match')}
            isUrgent={standing === 'waits-for-you'}
          />
        ))}
      </ul>
    </section>
  );
}
