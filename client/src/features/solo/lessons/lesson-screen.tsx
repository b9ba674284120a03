import { areEnemies, type Lesson } from '@tabletop-tanks/shared';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { Icon, IconButton, Problem } from '../../../ui/controls';
import type { GameView, Scene } from '../../../games/common/game-view';
import { focusConfirmation, PromptLine } from '../../../games/common/scene';
import { t } from '../../../text';
import { say } from '../../../text/translate';
import { BattleScreen } from '../../battle/battle-screen';
import { moveInWords } from '../../battle/move-list';
import { Page } from '../../../ui/page';
import { LessonAttempt } from '../shown-attempt';

interface LessonProps {
  readonly view: GameView;
  readonly lesson: Lesson;
  readonly isPuzzle: boolean;
  /** A few words before the title. */
  readonly kicker: string;
  /** The page that lists it. */
  readonly contents: { readonly path: string; readonly label: string };
  /** The way on, once it is solved. */
  readonly onward: VNode;
  readonly hidesAnswer?: boolean;
  /** Called as soon as a try is judged, before the battlefield has shown it. */
  readonly onVerdict: (isSolved: boolean) => void;
}

export function LessonScreen(props: LessonProps): VNode {
  const { view, lesson, isPuzzle, kicker, contents, onward, hidesAnswer, onVerdict } = props;
  const { rules } = view.module;
  const [tutor, setTutor] = useState(() => new LessonAttempt(rules, lesson, 0));
  const stageScene = useRef<Scene | null>(null);
  const { seat, chance } = tutor.attempt;
  const retry = (): void => {
    stageScene.current = null;
    setTutor(new LessonAttempt(rules, lesson, tutor.number + 1));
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
  useEffect(offerAnswer, [verdict]);
  const submit = (intent: unknown): void => {
    if (tutor.attempt.verdict !== 'open') return;
    const judged = tutor.submit(intent);
    if (judged !== 'open') onVerdict(judged === 'solved');
  };

  const seats = range(Math.max(...rules.contenders(lesson.position)) + 1).map((other) => ({
    kind: 'human' as const,
    name: t(other === seat ? 'learner' : areEnemies(lesson.position, seat, other) ? 'rival' : 'partner'),
  }));
  const isSolved = verdict === 'solved';
  const last = tutor.timeline.history.steps.value.at(-1);
  const explanation = lesson.odds
    ? `${t('your-odds', { chance: chance ?? 0, best: Math.max(chance ?? 0, lesson.odds.best) })} ${lesson.moral}`
    : isSolved
      ? lesson.moral
      : `${last ? moveInWords({ view, timeline: tutor.timeline, seats, ownSeats: [] }, last) : ''} ${hidesAnswer ? '' : t('not-solved-help')}`;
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
      <Link href={contents.path} class="button square" title={contents.label} aria-label={contents.label}>
        <Icon name="list" />
      </Link>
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
        <Problem text={tutor.refusal.value && say(tutor.refusal.value, view.module)} />
      </>
    );
  return (
    <Page title={lesson.title} layout="play" tools={tools}>
      <p class="unseen" role="status">
        {isSolved ? t('solved') : verdict === 'failed' && t('not-solved')}
      </p>
      <BattleScreen
        key={tutor.number}
        shown={{ view, timeline: tutor.timeline, seats, ownSeats: [seat] }}
        input={{
          actor: tutor.actor,
          submit,
          flag: lesson.flag,
          ...(isPuzzle && { isUnaided: true, hasAids: false }),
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
