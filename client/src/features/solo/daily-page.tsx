import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { dailyResultIn, isOpen, streaksIn, type Day } from '@tabletop-tanks/shared/solo/progress';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { isVisible } from '../../board/playback/visibility';
import { language } from '../../data/language';
import { marks } from '../../data/storage/progress';
import { gameIds, gameName } from '../../games/registry';
import { t as common } from '../../text';
import { CopyField, Picture, useLoaded, useTimeout } from '../../ui/controls';
import { Page } from '../../ui/page';
import { loadChallenge } from './challenge-screen';
import { t } from './text';
import { today } from './today';
import { resultInWords, Tries, triesAsText } from './tries';

function useToday(): Day {
  const [renewals, setRenewals] = useState(0);
  // Timers stop while a device sleeps, so the date is also read again when the tab is shown.
  useTimeout(() => setRenewals(renewals + 1), new Date().setHours(24, 0, 0, 0) - Date.now(), [
    renewals,
    isVisible.value,
  ]);
  return today();
}

export function DailyPage(): VNode {
  const day = useToday();
  const streaks = streaksIn(marks.value, day);
  const results = gameIds.map((game) => ({ game, result: dailyResultIn(marks.value, day, game) }));
  const played = results.filter(({ result }) => !isOpen(result));
  const shared = [
    `${common('product')} ${day}`,
    ...played.map(({ game, result }) => `${gameName(game)} ${triesAsText(result)}`),
    t('streak', { count: streaks.now }),
    new URL('daily', document.baseURI).href,
  ].join(' · ');
  return (
    <Page title={common('daily')}>
      <div class="row wrap spread">
        <div>
          <h1>{common('daily')}</h1>
          <p class="muted">
            {new Date(day).toLocaleDateString(language, { dateStyle: 'full', timeZone: 'UTC' })}
          </p>
        </div>
        <p class="stack none">
          <strong>{t('streak', { count: streaks.now })}</strong>
          {streaks.best > streaks.now && <small>{t('best-streak', { count: streaks.best })}</small>}
        </p>
      </div>
      <p>{t('daily-lead')}</p>
      <ul class="missions">
        {gameIds.map((game) => (
          <ChallengeCard key={`${game} ${day}`} game={game} day={day} />
        ))}
      </ul>
      {played.length > 0 && (
        <section class="card stack" aria-label={t('share-result')}>
          <h2>{t('share-result')}</h2>
          <ul class="stack tight">
            {played.map(({ game, result }) => (
              <li key={game} class="row">
                <Tries result={result} /> {gameName(game)}
              </li>
            ))}
          </ul>
          <CopyField label={t('share-result')} text={shared} />
          <small>{t(played.length === results.length ? 'come-back' : 'no-spoilers')}</small>
        </section>
      )}
    </Page>
  );
}

function ChallengeCard({ game, day }: { game: GameId; day: Day }): VNode {
  const art = useLoaded(async () => {
    const { view, lesson } = await loadChallenge(game, day);
    return view.picture(lesson.position);
  });
  const result = dailyResultIn(marks.value, day, game);
  return (
    <li>
      <Link href={`/daily/${game}`} class={isOpen(result) ? 'button mission primary' : 'button mission'}>
        <span class="thumbnail">{art && <Picture art={art} pixels={240} />}</span>
        <span class="stack none grow">
          <strong>{gameName(game)}</strong>
          <span class="opponent" aria-hidden="true">
            {resultInWords(result)}
          </span>
          <Tries result={result} />
        </span>
      </Link>
    </li>
  );
}
