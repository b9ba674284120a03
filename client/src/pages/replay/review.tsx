import { at, turningPoints, type Replay, type ReviewedMove, type Seat } from '@tabletop-tanks/shared';
import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../kit/controls';
import { t } from '../../text';
import { pastNames } from '../../text/names';
import { say } from '../../text/translate';
import { think } from '../analysis/think';
import type { ShownMatch } from '../battle/shown-match';
import { ChancesChart } from './chances-chart';
import { PlayOn } from './play-on';

/** Item `n` is the position after entry `n`. Null if the review failed. */
function useReview(replay: Replay): readonly ReviewedMove[] | null {
  const [moves, setMoves] = useState<readonly ReviewedMove[] | null>([]);
  useEffect(() => {
    const add = (move: ReviewedMove): void => setMoves((sofar) => sofar && [...sofar, move]);
    return think(
      (thinker) => thinker.review(replay, proxy(add)),
      () => setMoves(null),
    );
  }, [replay]);
  return moves;
}

function verdictOn(
  { chances, poorChoice, poorRoll }: ReviewedMove,
  mover: Seat,
  { view, seats }: ShownMatch,
): string {
  const names = pastNames(seats);
  const points = (share: number): number => Math.round(100 * share);
  const findings = [
    poorChoice &&
      t('poor-choice', {
        name: at(names, mover),
        points: points(poorChoice.cost),
        better: say(poorChoice.better, view.module),
      }),
    poorRoll && t('poor-roll', { name: at(names, poorRoll.seat), points: points(poorRoll.cost) }),
  ].filter(Boolean);
  const standing = chances.map((chance, seat) => t('chance-of', { name: at(names, seat), chance }));
  return findings.length > 0 ? findings.join(' ') : standing.join(' · ');
}

/** Each side's chances over the match, what turned it, and a way to play on from the move on screen. */
export function Review({ shown, replay }: { shown: ShownMatch; replay: Replay }): VNode {
  const { timeline, view } = shown;
  const moves = useReview(replay);
  const [isPlayOnOpen, setPlayOnOpen] = useState(false);
  const last = replay.entries.length;
  const seq = timeline.cursor.value ?? last;
  const isDone = moves?.length === last + 1;
  const marks = isDone ? turningPoints(moves.slice(1)) : [];
  const next = marks.find((mark) => mark > seq) ?? marks[0];
  const current = moves?.[seq];
  const { state } = timeline.history.cueAt(seq);
  return (
    <section class="stack tight review" aria-label={t('review')}>
      <ChancesChart
        chances={moves?.map(({ chances }) => chances) ?? []}
        last={Math.max(1, last)}
        seq={seq}
        marks={marks}
        onSeek={(to) => timeline.seek(to)}
      />
      <p class="hint" role="status">
        {!moves
          ? t('review-failed')
          : current && isDone
            ? verdictOn(current, replay.entries[seq - 1]?.seat ?? 0, shown)
            : t('reviewing', { share: moves.length / (last + 1) })}
      </p>
      <div class="row tight fill after-match">
        <button disabled={next === undefined} onClick={() => timeline.seek(next ?? seq)}>
          {t('next-turning-point')}
        </button>
        <button disabled={view.module.rules.outcome(state) !== null} onClick={() => setPlayOnOpen(true)}>
          {t('play-on')}
        </button>
      </div>
      {isPlayOnOpen && (
        <Dialog title={t('play-on')} onClose={() => setPlayOnOpen(false)}>
          <PlayOn shown={shown} header={replay.header} state={state} />
        </Dialog>
      )}
    </section>
  );
}
