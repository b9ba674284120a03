import { awaitedSeats, summarize } from '@tabletop-tanks/shared/match';
import { sortBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameName } from '../../../games/registry';
import { AskingButton, deleteQuestion, Icon } from '../../../ui/controls';
import { deleteMatch, openDatabase, type LocalRow } from '../../../data/local/database';
import { t as common } from '../../../text';
import { t } from '../../player/text';
import { MatchCard } from '../../battle/match-card';
import { usePolled } from '../../../ui/use-polled';

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 3;

/** Only the first `limit` are shown, and so need their pictures. */
async function loadMatches(limit: number) {
  const database = await openDatabase();
  const isOver = ({ record }: LocalRow): number => Number(record.phase === 'finished');
  const rows = sortBy(await database.getAll('matches'), [isOver, ({ updatedAt }) => -updatedAt]);
  const matches = await Promise.all(
    rows.map(async ({ record }, index) => ({
      record,
      snapshot: index < limit ? await database.get('snapshots', record.code) : undefined,
    })),
  );
  database.close();
  return matches;
}

/** The inbox's part that needs no server. */
export function LocalMatches(): VNode {
  const [deletions, setDeletions] = useState(0);
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const matches = usePolled(() => loadMatches(limit).catch(() => []), REFRESH_MS, [deletions, limit]) ?? [];
  const remove = async (code: string): Promise<void> => {
    await deleteMatch(await openDatabase(), code);
    setDeletions(deletions + 1);
  };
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
              snapshot={snapshot ?? 'coming'}
              note={
                phase === 'finished'
                  ? t('is-over')
                  : isUrgent
                    ? t('waits-for-you')
                    : common('at-move', { seq })
              }
              action={isUrgent ? t('go-play') : common('open-match')}
              isUrgent={isUrgent}
            >
              <AskingButton
                class="square"
                title={t('delete-match')}
                aria-label={`${t('delete-match')}: ${gameName(game)}`}
                question={deleteQuestion(gameName(game))}
                onConfirm={() => void remove(code)}
              >
                <Icon name="close" />
              </AskingButton>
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
