import type { Snapshot } from '@tabletop-tanks/shared/protocol/messages';
import { isOpenSeat, type PublicState } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { api } from '../../data/net/api';
import { LiveRoomSocket, useRoom } from '../../data/net/live-room';
import { t } from '../../text';
import { Problem } from '../../ui/controls';
import { MatchCard } from '../battle/match-card';
import { WatchBots } from './watch-bots';

const SHOWN_AT_FIRST = 9;

export function PublicMatches(): VNode {
  const [, navigate] = useLocation();
  const [thumbnails, setThumbnails] = useState<Partial<Record<string, Snapshot | null>>>({});
  const room = useRoom(
    () =>
      new LiveRoomSocket<PublicState>(
        () => api.joinList({ thumbnails: true }),
        [],
        (type, message) => {
          if (type !== 'thumbnail') return;
          const { code, snapshot } = message as { code: string; snapshot: Snapshot | null };
          setThumbnails((known) => ({ ...known, [code]: snapshot }));
        },
      ),
  );
  const listed = room.state.value?.matches;
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  // The server lists the latest to move first, which would shuffle the cards under the pointer.
  const matches = listed?.slice(0, limit).sort((a, b) => a.code.localeCompare(b.code)) ?? [];
  return (
    <section class="stack" aria-label={t('public-matches')}>
      <div class="row wrap">
        <h2 class="grow">{t('public-matches')}</h2>
        <Link href="/tv" class="button">
          {t('tv')}
        </Link>
        <WatchBots onStart={(code) => navigate(`/m/${code}`)} />
        <Link href="/replay" class="button">
          {t('open-replay')}
        </Link>
      </div>
      <Problem text={room.error.value?.message ?? null} />
      {listed?.length === 0 && <p class="muted">{t('no-public-matches')}</p>}
      <ul class="match-list">
        {matches.map((match) => (
          <PublicCard key={match.code} match={match} snapshot={thumbnails[match.code] ?? undefined} />
        ))}
      </ul>
      {listed && listed.length > limit && (
        <button onClick={() => setLimit(Infinity)}>{t('show-all', { count: listed.length })}</button>
      )}
    </section>
  );
}

function PublicCard({
  match,
  snapshot,
}: {
  match: PublicState['matches'][number];
  snapshot?: Snapshot;
}): VNode {
  const { phase, seats, seq, spectators } = match;
  const freeSeats = seats.filter(isOpenSeat).length;
  const isJoinable = phase === 'lobby' && freeSeats > 0;
  const note = `${isJoinable ? t('seats-free', { count: freeSeats }) : t('at-move', { seq })} · ${t('watching', { count: spectators })}`;
  return (
    <MatchCard
      match={match}
      snapshot={snapshot}
      note={note}
      action={t(isJoinable ? 'join' : 'watch')}
      isUrgent={isJoinable}
    />
  );
}
