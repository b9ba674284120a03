import type { Seat } from '@tabletop-tanks/shared';
import { clamp, sumBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { seatStyleOf } from '../../board/art';
import { t } from '../../text';
import { Emblem } from '../../games/common/emblem';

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
export function ChancesChart({ chances, teams, last, seq, marks, onSeek }: ChartProps): VNode {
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
      <div class="stack none chart-key">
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
