import { areEnemies, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { LessonAttempt, type Lesson } from '@tabletop-tanks/shared/solo/lesson';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameView, Scene } from '../../../games/common/game-view';
import { focusConfirmation, PromptLine } from '../../../games/common/scene';
import { t } from '../../../text';
import { IconButton, IconLink } from '../../../ui/controls';
import { Page } from '../../../ui/page';
import { BattleScreen } from '../../battle/battle-screen';
import { moveInWords } from '../../battle/move-list';
import { AttemptProblem, ShownAttempt } from '../shown-attempt';

interface LessonProps {
  readonly view: GameView;
  readonly lesson: Lesson;
  readonly isPuzzle: boolean;
  /** A few words before the title. */
  readonly kicker: string;
  /** The page that lists this lesson. */
  readonly contents: { readonly path: string; readonly label: string };
  /** Buttons for what comes next, shown once the lesson is solved. */
  readonly onward: VNode;
  readonly hidesAnswer?: boolean;
  /** Called as soon as a try is judged, before the battlefield has shown it. */
  readonly onVerdict: (isSolved: boolean) => void;
}

export function LessonScreen(props: LessonProps): VNode {
  const { view, lesson, isPuzzle, kicker, contents, onward, hidesAnswer, onVerdict } = props;
  const { rules } = view.module;
  const begin = (number: number) => new ShownAttempt(new LessonAttempt(rules, lesson, number), 0);
  const [run, setRun] = useState(() => begin(0));
  const { attempt } = run;
  const stageScene = useRef<Scene | null>(null);
  const { playerSeat: seat, chance } = attempt;
  const retry = (): void => {
    stageScene.current = null;
    setRun(begin(attempt.number + 1));
  };
  const showAnswer = (): void => {
    const intent = lesson.solution[attempt.ownEntries.length];
    if (intent) stageScene.current?.propose(intent);
    focusConfirmation();
  };
  const verdict = run.verdict.value;
  // An answer requested after a failure is shown once the next attempt's scene is ready.
  const isAnswerDue = useRef(false);
  const retryWithAnswer = (): void => {
    isAnswerDue.current = true;
    retry();
  };
  const offerAnswer = (): void => {
    if (!isAnswerDue.current || run.verdict.peek() !== 'open' || !stageScene.current) return;
    isAnswerDue.current = false;
    showAnswer();
  };
  useEffect(offerAnswer, [verdict]);
  const submit = (intent: unknown): void => {
    if (run.submit(intent) && attempt.verdict !== 'open') onVerdict(attempt.verdict === 'solved');
  };

  const nameOf = (other: Seat): string =>
    t(other === seat ? 'learner' : areEnemies(lesson.position, seat, other) ? 'rival' : 'partner');
  const shown = run.asMatch(view, range(Math.max(...rules.contenders(lesson.position)) + 1).map(nameOf));
  const isSolved = verdict === 'solved';
  const last = run.timeline.history.steps.value.at(-1);
  const explanation = lesson.odds
    ? `${t('your-odds', { chance: chance ?? 0, best: Math.max(chance ?? 0, lesson.odds.best) })} ${lesson.moral}`
    : isSolved
      ? lesson.moral
      : `${last ? moveInWords(shown, last) : ''} ${hidesAnswer ? '' : t('not-solved-help')}`;
  const header = (
    <div class="task">
      <h1>
        <small>{kicker}</small> {lesson.title}
      </h1>
      <p>{lesson.task}</p>
    </div>
  );
  const tools = (
    <>
      <IconButton
        icon="bulb"
        label={t('show-me')}
        disabled={verdict === null || isSolved || hidesAnswer}
        onClick={verdict === 'open' ? showAnswer : retryWithAnswer}
      />
      <IconButton icon="undo" label={t('restart-lesson')} onClick={retry} />
      <IconLink icon="list" label={contents.label} href={contents.path} />
    </>
  );
  const controls = (scene: Scene | null): VNode | undefined =>
    isSolved || verdict === 'failed' ? (
      <div class="panel">
        <h2 class={isSolved ? 'turn own' : 'turn'}>{t(isSolved ? 'solved' : 'not-solved')}</h2>
        <PromptLine text={explanation} />
        <div class="row wrap fill">
          {isSolved && onward}
          <button class={isSolved ? undefined : 'primary'} onClick={retry}>
            {t('try-again')}
          </button>
        </div>
      </div>
    ) : (
      <>
        {scene?.panel()}
        <AttemptProblem run={run} view={view} />
      </>
    );
  return (
    <Page title={lesson.title} layout="play" tools={tools}>
      <p class="unseen" role="status">
        {isSolved ? t('solved') : verdict === 'failed' && t('not-solved')}
      </p>
      <BattleScreen
        key={attempt.number}
        shown={shown}
        input={{
          actor: run.actor,
          submit,
          flag: lesson.flag,
          ...(isPuzzle && { isUnaided: true, hasAids: false }),
        }}
        onScene={(scene, { camera }) => {
          if (lesson.zoom) camera.showMiddle(lesson.zoom);
          stageScene.current = scene;
          run.catchUp();
          offerAnswer();
        }}
        header={header}
        controls={controls}
        mayRewind={false}
      />
    </Page>
  );
}
