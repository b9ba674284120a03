import { turningPoints, type ReviewedMove } from '@tabletop-tanks/shared/analysis/review';
import { moversOf } from '@tabletop-tanks/shared/engine/log';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Replay } from '@tabletop-tanks/shared/engine/log';
import { teamsAmong, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { proxy } from 'comlink';
import { clamp, range, sumBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { seatStyleOf } from '../../board/art/seat-style';
import type { Step } from '../../data/session/history';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import { listOf, say } from '../../text/translate';
import { Dialog, IconButton } from '../../ui/controls';
import { runAnalysis } from '../battle/analysis/run-analysis';
import { moveInWords } from '../battle/move-list';
import { pointsInWords } from '../battle/party/points';
import { namesAt, type ShownMatch } from '../battle/shown-match';
import { PlayOn } from './play-on';

/** Item `n` reviews the state after entry `n`. Null if the review failed. */
function useReview(replay: Replay): readonly ReviewedMove[] | null {
  const [moves, setMoves] = useState<readonly ReviewedMove[] | null>([]);
  useEffect(() => {
    const add = (move: ReviewedMove): void => setMoves((soFar) => soFar && [...soFar, move]);
    return runAnalysis(
      (analyser) => analyser.review(replay, proxy(add)),
      () => setMoves(null),
    );
  }, [replay]);
  return moves;
}

/** Of more sides than this, only the likeliest winners are named. */
const SIDES_LISTED = 4;

function reviewInWords(
  { chances, poorChoice, poorRoll, swing }: ReviewedMove,
  step: Step | undefined,
  shown: ShownMatch,
  teams: readonly (readonly Seat[])[],
): string {
  const [{ view }, names] = [shown, namesAt(shown, step?.entry.seq ?? 0)];
  const points = (share: number): number => Math.round(100 * share);
  const [move] = step ? moversOf(step.entry) : [];
  const mover = at(names, move?.seat ?? 0);
  const findings = [
    poorChoice &&
      t('poor-choice', {
        name: move?.by === 'timeout' ? t('stand-in', { name: mover }) : mover,
        points: points(poorChoice.cost),
        better: say(poorChoice.better, view.module),
      }),
    poorRoll && t('poor-roll', { name: at(names, poorRoll.seat), points: points(poorRoll.cost) }),
    poorRoll && step && moveInWords(shown, step),
    swing && step && pointsInWords(shown, step, swing.seat)[0],
  ].filter(Boolean);
  const sides = teams.map((team) => ({
    name: listOf(team.map((seat) => at(names, seat))),
    chance: sumBy(team, (seat) => at(chances, seat)),
  }));
  const listed =
    sides.length > SIDES_LISTED ? sides.sort((a, b) => b.chance - a.chance).slice(0, SIDES_LISTED) : sides;
  const standing = listed.map((side) => t('chance-of', side));
  return findings.length > 0 ? findings.join(' ') : standing.join(' · ');
}

/** Shows each side's chances over the match and its turning points, and offers to play on from a move. */
export function Review({
  shown,
  replay,
  onClose,
}: {
  shown: ShownMatch;
  replay: Replay;
  onClose: () => void;
}): VNode {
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
  const teams = teamsAmong(state, range(shown.seats.length));
  return (
    <section class="stack tight review" aria-label={t('review')}>
      <ChancesChart
        chances={moves?.map(({ chances }) => chances) ?? []}
        teams={teams}
        last={Math.max(1, last)}
        seq={seq}
        marks={marks}
        onSeek={(to) => timeline.seek(to)}
      />
      <p class="hint" role="status" tabIndex={0}>
        {!moves
          ? t('review-failed')
          : current && isDone
            ? reviewInWords(current, timeline.history.steps.value[seq - 1], shown, teams)
            : t('reviewing', { share: moves.length / (last + 1) })}
      </p>
      <div class="row tight fill after-match">
        <button disabled={next === undefined} onClick={() => timeline.seek(next ?? seq)}>
          {t('next-turning-point')}
        </button>
        <button disabled={view.module.rules.outcome(state) !== null} onClick={() => setPlayOnOpen(true)}>
          {t('play-on')}
        </button>
        {shown.share && marks.includes(seq) && (
          <IconButton icon="share" label={t('share-this')} onClick={() => shown.share?.(seq)} />
        )}
        <IconButton icon="close" label={t('close-review')} onClick={onClose} />
      </div>
      {isPlayOnOpen && (
        <Dialog title={t('play-on')} onClose={() => setPlayOnOpen(false)}>
          <PlayOn shown={shown} header={replay.header} state={state} />
        </Dialog>
      )}
    </section>
  );
}

interface ChartProps {
  /** Each seat's chance to win, for every state from the start. Grows while the review runs. */
  readonly chances: readonly (readonly number[])[];
  readonly teams: readonly (readonly Seat[])[];
  readonly last: number;
  readonly seq: number;
  readonly marks: readonly number[];
  readonly onSeek: (seq: number) => void;
}

/** A stacked area chart of each seat's chance to win. Partners are adjacent. */
function ChancesChart({ chances, teams, last, seq, marks, onSeek }: ChartProps): VNode {
  const seats = teams.flat();
  const shareOf = (some: readonly Seat[], index: number): number =>
    sumBy(some, (seat) => chances[index]?.[seat] ?? 0);
  const edge = (above: number): string[] =>
    chances.map((_, index) => `${index},${shareOf(seats.slice(0, above), index)}`);
  const along = (index: number): string => `${(100 * index) / last}%`;
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const wanted = ((clientX - left) / width) * last;
    onSeek(marks.find((mark) => (Math.abs(mark - wanted) * width) / last < 10) ?? Math.round(wanted));
  };
  return (
    <div class="row tight chances">
      <div class="chart-key" style={{ '--rows': Math.min(seats.length, SIDES_LISTED) }}>
        {seats.map((seat) => (
          <Emblem key={seat} seat={seat} />
        ))}
      </div>
      <div class="chart grow" role="img" aria-label={t('chart')} onClick={seek}>
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none">
          {seats.map((seat, band) => (
            <polygon
              key={seat}
              points={[...edge(band), ...edge(band + 1).reverse()].join(' ')}
              fill={seatStyleOf(seat).colour}
            />
          ))}
        </svg>
        {marks.map((mark) => (
          <i
            key={mark}
            class="turning-point"
            style={{ left: along(mark), top: `${clamp(100 * shareOf(teams[0] ?? [], mark), 10, 90)}%` }}
          />
        ))}
        <i class="chart-cursor" style={{ left: along(seq) }} />
      </div>
    </div>
  );
}
