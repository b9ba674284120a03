import { areEnemies, at, type Lesson } from '@tabletop-tanks/shared';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { Icon, IconButton, Problem } from '../../kit/controls';
import type { GameView, Scene } from '../../kit/game-view';
import { focusConfirmation, PromptLine } from '../../kit/scene';
import { t } from '../../text';
import { pastNames } from '../../text/names';
import { say } from '../../text/translate';
import { BattleScreen } from '../battle/battle-screen';
import { moveInWords } from '../battle/move-list';
import { Page } from '../frame/page';
import { PlayBotButton } from '../setup/launcher';
import { noteSolved } from './progress';
import { Tutor } from './tutor';

interface LessonProps {
  readonly view: GameView;
  readonly series: readonly Lesson[];
  readonly index: number;
  readonly isPuzzle: boolean;
}

export function LessonScreen(props: LessonProps): VNode {
  const { view, series, index, isPuzzle } = props;
  const { rules } = view.module;
  const lesson = at(series, index);
  const [tutor, setTutor] = useState(() => new Tutor(rules, lesson, 0));
  const stageScene = useRef<Scene | null>(null);
  const { seat } = tutor.attempt;
  const retry = (): void => {
    stageScene.current = null;
    setTutor(new Tutor(rules, lesson, tutor.number + 1));
  };
  const showAnswer = (): void => {
    const intent = lesson.solution[tutor.attempt.ownEntries.length];
    if (intent) stageScene.current?.propose(intent);
    focusConfirmation();
  };
  const verdict = tutor.verdict.value;
  // Asked for after a failure, the answer waits until the next try is ready.
  const isAnswerDue = useRef(false);
  const retryWithAnswer = (): void => {
    isAnswerDue.current = true;
    retry();
  };
  const offerAnswer = (): void => {
    if (!isAnswerDue.current || tutor.verdict.peek() !== 'open' || !stageScene.current) return;
    isAnswerDue.current = false;
    showAnswer();
  };
  useEffect(() => {
    if (verdict === 'solved') noteSolved(rules.id, lesson);
    offerAnswer();
  }, [verdict]);

  const seats = range(Math.max(...rules.contenders(lesson.position)) + 1).map((other) => ({
    kind: 'human' as const,
    name: t(other === seat ? 'learner' : areEnemies(lesson.position, seat, other) ? 'rival' : 'partner'),
  }));
  const last = tutor.timeline.history.steps.value.at(-1);
  const happened = last ? moveInWords(last, view.module, pastNames(seats)) : '';
  const header = (
    <div class="task">
      <h1>
        <small>{t('step-of', { number: index + 1, count: series.length })}</small> {lesson.title}
      </h1>
      <p>{lesson.task}</p>
    </div>
  );
  const tools = (
    <>
      <IconButton
        icon="bulb"
        label={t('show-me')}
        disabled={verdict === null || verdict === 'solved'}
        onClick={verdict === 'open' ? showAnswer : retryWithAnswer}
      />
      <IconButton icon="undo" label={t('restart-lesson')} onClick={retry} />
      <Link
        href={`/learn/${rules.id}`}
        class="button square"
        title={t('all-lessons')}
        aria-label={t('all-lessons')}
      >
        <Icon name="list" />
      </Link>
    </>
  );
  const controls = (scene: Scene | null): VNode | undefined =>
    verdict === 'solved' || verdict === 'failed' ? (
      <Ending {...props} isSolved={verdict === 'solved'} happened={happened} onRetry={retry} />
    ) : (
      <>
        {scene?.panel()}
        <Problem text={tutor.refusal.value && say(tutor.refusal.value, view.module)} />
      </>
    );
  return (
    <Page title={lesson.title} layout="play" tools={tools}>
      <p class="unseen" role="status">
        {verdict === 'solved' ? t('solved') : verdict === 'failed' && t('not-solved')}
      </p>
      <BattleScreen
        key={tutor.number}
        shown={{ view, timeline: tutor.timeline, seats, ownSeats: [seat] }}
        input={{
          actor: tutor.actor,
          submit: (intent) => tutor.submit(intent),
          flag: lesson.flag,
          isUnaided: isPuzzle,
        }}
        onScene={(scene, { camera }) => {
          if (lesson.zoom) camera.showMiddle(lesson.zoom);
          stageScene.current = scene;
          tutor.catchUp();
          offerAnswer();
        }}
        header={header}
        controls={controls}
        mayRewind={false}
      />
    </Page>
  );
}

function Ending({
  view,
  series,
  index,
  isSolved,
  happened,
  onRetry,
}: LessonProps & { isSolved: boolean; happened: string; onRetry: () => void }): VNode {
  const next = series[index + 1];
  return (
    <div class="panel">
      <h2 class={isSolved ? 'turn own' : 'turn'}>{t(isSolved ? 'solved' : 'not-solved')}</h2>
      <PromptLine text={isSolved ? at(series, index).moral : `${happened} ${t('not-solved-help')}`} />
      <div class="row wrap fill">
        {isSolved && next && (
          <Link href={`/learn/${view.module.rules.id}/${next.id}`} class="button primary">
            {t('next')}
          </Link>
        )}
        {isSolved && !next && <PlayBotButton view={view} level="easy" label={t('play-easy')} />}
        <button class={isSolved ? undefined : 'primary'} onClick={onRetry}>
          {t('try-again')}
        </button>
      </div>
    </div>
  );
}
