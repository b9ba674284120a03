import { areEnemies, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { LessonAttempt, type Lesson } from '@tabletop-tanks/shared/solo/lesson';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameView, Scene } from '../../../games/common/game-view';
import { focusConfirmation, PromptLine } from '../../../games/common/scene';
import { t } from '../../../text';
import { BattlePage, BattleScreen } from '../../battle/battle-screen';
import { moveInWords } from '../../battle/move-list';
import { ResultCard } from '../../battle/result-card';
import type { Tool } from '../../battle/tools';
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
    <>
      <h1 class="task-title">
        <small>{kicker}</small> {lesson.title}
      </h1>
      <p class="task">{lesson.task}</p>
    </>
  );
  const tools: Tool[] = [
    {
      icon: 'bulb',
      label: t('show-me'),
      disabled: verdict === null || isSolved || hidesAnswer,
      action: verdict === 'open' ? showAnswer : retryWithAnswer,
    },
    { icon: 'undo', label: t('restart-lesson'), action: retry },
    { icon: 'list', label: contents.label, action: contents.path },
  ];
  const ending = (isSolved || verdict === 'failed') && (
    <ResultCard
      cheered={isSolved ? seat : null}
      title={<h2>{t(isSolved ? 'solved' : 'not-solved')}</h2>}
      actions={
        <>
          {isSolved && onward}
          <button class={isSolved ? undefined : 'primary'} onClick={retry}>
            {t('try-again')}
          </button>
        </>
      }
    >
      <PromptLine text={explanation} />
    </ResultCard>
  );
  return (
    <BattlePage title={lesson.title}>
      <AttemptProblem run={run} view={view} />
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
        title={lesson.title}
        tools={tools}
        ending={ending}
        controls={(scene) => !ending && scene?.panel()}
        mayRewind={false}
      />
    </BattlePage>
  );
}
