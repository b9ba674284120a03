import { isRound } from '@tabletop-tanks/shared/engine/log';
import { isScored } from '@tabletop-tanks/shared/engine/party';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Timeline } from '../../board/playback/timeline';
import { mapEvents, type Step } from '../../data/session/history';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { say } from '../../text/translate';
import { Icon, IconButton, Problem } from '../../ui/controls';
import { commentOn, missOf, subjectOf } from './commentary';
import { ownPointsInWords, pointsInWords } from './party/points';
import { reasonInWords } from './result';
import { namesAt, type ShownMatch } from './shown-match';

const MOVES_LISTED = 400;

/** Says that a bot moved because time ran out. A forfeit's entry is also marked `timeout`, but no bot played it. */
function timeoutNote({ view }: ShownMatch, { entry, after }: Step): string | null {
  const { rules } = view.module;
  if (isRound(entry)) return null;
  const isPlayed = rules.contenders(after).includes(entry.seat) && rules.outcome(after)?.reason !== 'forfeit';
  return entry.by === 'timeout' && isPlayed ? t('by-timeout') : null;
}

/** The facts of a move, with its figures. */
export function moveInWords(shown: ShownMatch, step: Step): string {
  const { module } = shown.view;
  const names = namesAt(shown, step.entry.seq);
  const sentences = mapEvents(module.rules, step, (event, state) => {
    const phrase = module.describe(event, state, names);
    return phrase && say(phrase, module);
  });
  return [timeoutNote(shown, step), ...sentences, missOf(shown, step), ...pointsInWords(shown, step)]
    .filter(Boolean)
    .join(' ');
}

/** What a friend would say of a move. Show it only once `playback.seq` has reached the step. */
export function captionOf(shown: ShownMatch, step: Step): string {
  const comment = commentOn(shown, step);
  return comment ? [timeoutNote(shown, step), comment].filter(Boolean).join(' ') : moveInWords(shown, step);
}

export function SubjectEmblem({ shown, step }: { shown: ShownMatch; step: Step }): VNode {
  const seat = subjectOf(shown, step);
  return seat === null ? <Icon name="list" /> : <Emblem seat={seat} doodle="" />;
}

function Move({ step, shown, mayRewind }: { step: Step; shown: ShownMatch; mayRewind: boolean }): VNode {
  const names = namesAt(shown, step.entry.seq);
  const [comment, facts] = useMemo(
    () => [commentOn(shown, step), moveInWords(shown, step)],
    [step, names.join()],
  );
  const { seq, events } = step.entry;
  return (
    <li
      value={seq}
      class={mayRewind ? 'rewinds' : undefined}
      onClick={mayRewind ? () => shown.timeline.seek(seq) : undefined}
    >
      <SubjectEmblem shown={shown} step={step} />
      <span class="stack none">
        {comment ?? facts}
        {comment && <small>{facts}</small>}
      </span>
      {shown.share && events.some(shown.view.story.isKill) && (
        <span class="share-move" onClick={(event) => event.stopPropagation()}>
          <IconButton icon="share" label={t('share-this')} onClick={() => shown.share?.(seq)} />
        </span>
      )}
    </li>
  );
}

function whyNoMoves({ history, playback }: Timeline): string {
  return t(
    playback.seq.value === 0 ? 'no-moves' : history.isDelayed.value ? 'moves-delayed' : 'moves-loading',
  );
}

/** Lists moves only up to the one on screen, so that the text never gives away an animation. */
export function MoveList({ shown, mayRewind }: { shown: ShownMatch; mayRewind: boolean }): VNode {
  const { history, playback } = shown.timeline;
  const steps = history.steps.value.slice(0, playback.seq.value).slice(-MOVES_LISTED);
  if (history.isDelayed.value) return <Problem text={t('moves-delayed')} />;
  if (steps.length === 0) return <p class="muted">{whyNoMoves(shown.timeline)}</p>;
  return (
    <>
      {mayRewind && shown.timeline.cursor.value === null && (
        <button class="quiet step-back" onClick={() => shown.timeline.step(-1)}>
          <Icon name="back" /> {t('look-back')}
        </button>
      )}
      <ol class="moves" reversed>
        {steps.toReversed().map((step) => (
          <Move key={step.entry.seq} {...{ step, shown, mayRewind }} />
        ))}
      </ol>
    </>
  );
}

/** The last step on screen. If it only ends a turn, the step before it in that turn says more. */
export function latestNews(shown: ShownMatch): Step | undefined {
  const { history, playback } = shown.timeline;
  const [before, last] = [2, 1].map((back) => history.steps.value[playback.seq.value - back]);
  if (!last || !before || isRound(last.entry) || isRound(before.entry)) return last;
  const isBare = last.entry.by !== 'timeout' && !commentOn(shown, last);
  return isBare && before.entry.seat === last.entry.seat && commentOn(shown, before) ? before : last;
}

/** The commentary on the last move, or why the match ended. It opens the move list. */
export function LastMove({ shown, onOpen }: { shown: ShownMatch; onOpen: () => void }): VNode {
  const { timeline } = shown;
  const step = latestNews(shown);
  const outcome = shown.view.module.rules.outcome(timeline.playback.state.value);
  const ownPoints = ownPointsInWords(shown, step?.entry.events.find(isScored));
  const news = step ? (ownPoints ?? captionOf(shown, step)) : whyNoMoves(timeline);
  const text = outcome ? reasonInWords(shown, outcome) : timeline.playback.reveal.value ? t('moves') : news;
  const hasSubject = step && !outcome && !ownPoints && !timeline.playback.reveal.value;
  return (
    <button class="last-move" title={t('moves')} onClick={onOpen}>
      {hasSubject ? <SubjectEmblem shown={shown} step={step} /> : <Icon name="list" />}
      <span>{text}</span>
    </button>
  );
}

/** The move list in a collapsed section, for a phone's menu. */
export function FoldedMoves(props: { shown: ShownMatch; mayRewind: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="folded-moves" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('moves')}</summary>
      {isOpen && <MoveList {...props} />}
    </details>
  );
}
