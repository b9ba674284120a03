import { at } from '@tabletop-tanks/shared/basics/lists';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { PARTY_PRESET } from '@tabletop-tanks/shared/engine/party';
import type { Lesson } from '@tabletop-tanks/shared/solo/lesson';
import type { ComponentChildren, VNode } from 'preact';
import { Link } from 'wouter-preact';
import { isSolved, noteSolved } from '../../../data/storage/progress';
import type { GameView, LessonSet } from '../../../games/common/game-view';
import { gameName, loadView } from '../../../games/registry';
import { t } from '../../../text';
import { Icon, useLoaded } from '../../../ui/controls';
import { LoadingPage, MissingPage, Page } from '../../../ui/page';
import { RuleCards } from '../../battle/rule-book';
import { PlayBotButton } from '../../setup/launcher';
import { LessonScreen } from './lesson-screen';

/** Lists a game's lessons and puzzles, or plays the one that `id` names. */
export function LearnPage({ game, id }: { game: GameId; id?: string }): VNode {
  const loaded = useLoaded(async () => {
    const view = await loadView(game);
    return { view, lessonSet: await view.lessonSet() };
  });
  if (!loaded) return <LoadingPage />;
  const { view, lessonSet } = loaded;
  if (id === undefined) return <Contents view={view} lessonSet={lessonSet} />;
  const series = [lessonSet.lessons, lessonSet.puzzles].find((lessons) =>
    lessons.some((lesson) => lesson.id === id),
  );
  if (!series) return <MissingPage />;
  const index = series.findIndex((lesson) => lesson.id === id);
  const [lesson, next] = [at(series, index), series[index + 1]];
  const onward = (
    <Link
      href={next ? `/learn/${game}/${next.id}` : `/campaign/${game}`}
      class={next ? 'button primary' : 'button'}
    >
      {t(next ? 'next' : 'campaign')}
    </Link>
  );
  return (
    <LessonScreen
      key={id}
      view={view}
      lesson={lesson}
      isPuzzle={series === lessonSet.puzzles}
      kicker={t('step-of', { number: index + 1, count: series.length })}
      contents={{ path: `/learn/${game}`, label: t('all-lessons') }}
      onward={
        next ? (
          onward
        ) : (
          <>
            {lesson.position.party && (
              <PlayBotButton view={view} preset={PARTY_PRESET} level="easy" label={t('play-party')} />
            )}
            <PlayBotButton view={view} level="easy" label={t('play-easy')} />
            {!lesson.position.party && onward}
          </>
        )
      }
      onVerdict={(isRight) => isRight && noteSolved(game, lesson)}
    />
  );
}

function Contents({
  view,
  lessonSet: { lessons, puzzles },
}: {
  view: GameView;
  lessonSet: LessonSet;
}): VNode {
  const game = view.module.rules.id;
  const next = lessons.find((lesson) => !isSolved(game, lesson));
  const link = (lesson: Lesson, label: ComponentChildren): VNode => (
    <li key={lesson.id}>
      <Link href={`/learn/${game}/${lesson.id}`} class={lesson === next ? 'button primary' : 'button'}>
        {label}
        {isSolved(game, lesson) && (
          <span class="tick" role="img" aria-label={t('solved')}>
            <Icon name="tick" />
          </span>
        )}
      </Link>
    </li>
  );
  return (
    <Page title={t('learn-game', { game: gameName(game) })}>
      <div>
        <h1>{t('learn-game', { game: gameName(game) })}</h1>
        <p class="muted">{t('learn-lead', { count: lessons.length })}</p>
      </div>
      <ol class="lessons">
        {lessons.map((lesson, index) =>
          link(
            lesson,
            <span class="grow">
              {index + 1}. {lesson.title}
            </span>,
          ),
        )}
      </ol>
      <div class="row wrap">
        <PlayBotButton view={view} level="easy" label={t('play-easy')} />
        <Link href={`/campaign/${game}`} class="button">
          {t('campaign')}
        </Link>
        <Link href={`/rules/${game}`} class="button">
          {t('rule-book')}
        </Link>
      </div>
      {puzzles.length > 0 && (
        <section class="stack">
          <div>
            <h2>{t('puzzles')}</h2>
            <p class="muted">{t('puzzles-lead')}</p>
          </div>
          <ol class="puzzles">{puzzles.map((puzzle, index) => link(puzzle, index + 1))}</ol>
        </section>
      )}
      <section class="card">
        <RuleCards game={game} />
      </section>
    </Page>
  );
}
