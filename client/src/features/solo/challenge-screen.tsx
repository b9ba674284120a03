import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { Lesson } from '@tabletop-tanks/shared/solo/lesson';
import {
  dailyResultIn,
  isOpen,
  numberOfDay,
  withDailyTry,
  type Day,
} from '@tabletop-tanks/shared/solo/progress';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { changeMarks, marks } from '../../data/storage/progress';
import type { GameView } from '../../games/common/game-view';
import { loadView } from '../../games/registry';
import { t as common } from '../../text';
import { useLoaded } from '../../ui/controls';
import { LoadingPage } from '../../ui/page';
import { LessonScreen } from './lessons/lesson-screen';
import { today } from './today';
import { resultInWords } from './tries';

export async function loadChallenge(game: GameId, day: Day): Promise<{ view: GameView; lesson: Lesson }> {
  const view = await loadView(game);
  return { view, lesson: await (await view.lessonSet()).daily(numberOfDay(day)) };
}

/** A challenge that is open at midnight counts for the day on which it was opened. */
export function ChallengeScreen({ game }: { game: GameId }): VNode {
  const [day] = useState(today);
  const loaded = useLoaded(() => loadChallenge(game, day));
  if (!loaded) return <LoadingPage />;
  const result = dailyResultIn(marks.value, day, game);
  return (
    <LessonScreen
      {...loaded}
      isPuzzle
      kicker={resultInWords(result)}
      contents={{ path: '/daily', label: common('daily') }}
      hidesAnswer={isOpen(result)}
      onVerdict={(isSolved) => changeMarks((before) => withDailyTry(before, day, game, isSolved))}
      onward={
        <Link href="/daily" class="button primary">
          {common('daily')}
        </Link>
      }
    />
  );
}
