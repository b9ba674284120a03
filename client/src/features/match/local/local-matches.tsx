import { summarize } from '@tabletop-tanks/shared/match/connections/public-view';
import { awaitedSeats } from '@tabletop-tanks/shared/match/effects/inbox-items';
import { noop, sortBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  deleteMatches,
  watchMatches,
  withDatabase,
  type Database,
  type LocalRow,
} from '../../../data/local/database';
import { gameName } from '../../../games/registry';
import { t as common } from '../../../text';
import { ConfirmButton, deleteQuestion, Icon } from '../../../ui/controls';
import { MatchCard } from '../../battle/match-card';
import { t } from '../../player/text';

const SHOWN_AT_FIRST = 3;

/** Loads snapshots only for the first `limit` matches, which are the ones shown. */
async function loadMatches(database: Database, limit: number) {
  const isOver = ({ record }: LocalRow): number => Number(record.phase === 'finished');
  const rows = sortBy(await database.getAll('matches'), [isOver, ({ updatedAt }) => -updatedAt]);
  return Promise.all(
    rows.map(async ({ record }, index) => ({
      record,
      snapshot: index < limit ? await database.get('snapshots', record.code) : undefined,
    })),
  );
}

/** Lists the matches that are stored on this device. */
export function LocalMatches(): VNode {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const [matches, setMatches] = useState<Awaited<ReturnType<typeof loadMatches>>>([]);
  useEffect(
    () => watchMatches(() => withDatabase((database) => loadMatches(database, limit)).then(setMatches, noop)),
    [limit],
  );
  if (matches.length === 0) return <></>;
  return (
    <section class="stack" aria-label={common('on-this-device')}>
      <h2>{common('on-this-device')}</h2>
      <ul class="match-list">
        {matches.slice(0, limit).map(({ record, snapshot }) => {
          const { code, game, phase, seq } = record;
          const isUrgent = awaitedSeats(record).length > 0;
          return (
            <MatchCard
              key={code}
              match={summarize(record)}
              path={`/local/${code}`}
              snapshot={snapshot ?? null}
              note={
                phase === 'finished'
                  ? t('is-over')
                  : isUrgent
                    ? common('your-turn')
                    : common('at-move', { seq })
              }
              action={isUrgent ? t('go-play') : common('open-match')}
              isUrgent={isUrgent}
            >
              <ConfirmButton
                class="square"
                title={t('delete-match')}
                aria-label={`${t('delete-match')}: ${gameName(game)}`}
                question={deleteQuestion(gameName(game))}
                onConfirm={() => void deleteMatches([code])}
              >
                <Icon name="close" />
              </ConfirmButton>
            </MatchCard>
          );
        })}
      </ul>
      {matches.length > limit && (
        <button onClick={() => setLimit(Infinity)}>{common('show-all', { count: matches.length })}</button>
      )}
    </section>
  );
}
